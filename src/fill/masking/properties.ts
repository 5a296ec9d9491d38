// What the texts of a stored record are, going by the names of its properties.

/** `own`: our name for something. `identifier`: the app's name for a widget or a page. `caption`: what it shows there. */
export type TextSort = 'own' | 'identifier' | 'caption' | 'other';

const names: Record<Exclude<TextSort, 'other'>, string[]> = {
  own: [
    ...['id', 'ids', 'key', 'variable', 'type', 'kind', 'source', 'phase', 'status', 'purpose', 'result', 'direction'],
    ...['form', 'field', 'confirms', 'is', 'screen', 'place', 'recent', 'of', 'role', 'viewport', 'end', 'generation'],
    ...['control', 'last'],
  ],
  identifier: ['resourceId', 'className', 'packageName', 'activity'],
  caption: ['label', 'placeholder', 'helper', 'hint', 'title', 'name', 'submitText', 'earlier', 'latest', 'checks'],
};
const sorts = new Map(Object.entries(names).flatMap(([sort, keys]) => keys.map(key => [key, sort as TextSort])));

/** `JSON.stringify`, with each text changed. */
export function stringifyWith(content: unknown, change: (text: string, sort: TextSort) => string): string {
  const inherited = new WeakMap<object, TextSort>();
  const phases = new WeakSet<object>();
  return JSON.stringify(content, function (this: object, key: string, value: unknown) {
    // All that a policy's phase says is ours, but for its reason.
    const sort =
      phases.has(this) && typeof value === 'string' && key !== 'why'
        ? 'own'
        : (sorts.get(key) ?? inherited.get(this) ?? 'other');
    if (typeof value === 'string') return change(value, sort);
    if (key === 'phase' && typeof value === 'object' && value) phases.add(value);
    // A list's texts are of its sort. An object has names of its own, and only one among captions passes that on.
    if (typeof value === 'object' && value && (Array.isArray(value) || sort === 'caption')) inherited.set(value, sort);
    return value;
  });
}
