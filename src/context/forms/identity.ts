import { idNameOf, type Widget } from '../../screen/screen.js';
import { digest } from '../../support/hash.js';
import { once } from '../../support/once.js';
import type { FieldTexts } from '../fields/field.js';
import { screenWords } from '../language/screen-words.js';
import { pattern } from '../language/word-lists.js';
import { wordsOf } from '../language/words.js';

/**
 * Names fields by what typing cannot change. That rules out their text, their bounds, their kind and any label that
 * shows only while they are empty.
 */
export class FieldIds {
  private readonly seen = new Map<string, number>();

  constructor(private readonly packageName: string) {}

  next({ widget, names }: FieldTexts): string {
    const named = (...sources: string[]): string | undefined => {
      const name = names.find(({ source }) => sources.includes(source));
      return name && wordsOf(name.text).join(' ');
    };
    const id = stableIdOf(widget);
    const label = named('wrapper') ?? (id ? undefined : named('element', 'hint', 'beside', 'above'));
    const key = JSON.stringify([id, label ?? (id ? '' : ancestry(widget))]);
    const occurrence = this.seen.get(key) ?? 0;
    this.seen.set(key, occurrence + 1);
    return digest(this.packageName, key, occurrence);
  }
}

const generatedId = once(
  () => pattern`^[:«_]r[\da-z]*[:»_]$|\d{5}|(?=[a-f]*\d)[\da-f]{8}|_\d+_\d+_|^${screenWords.generatedIds}-?\d+$`,
);

/** The id's name, unless a framework makes it up anew on each visit: `:r1:`, `u_0_5_BT`, `input-8f3a91c2`. */
export function stableIdOf(widget: Widget): string {
  const id = idNameOf(widget);
  const isGenerated = generatedId().test(id.slice(0, 200));
  return isGenerated && id === widget.resourceId ? '' : id;
}

function ancestry(widget: Widget): string {
  const steps: string[] = [];
  for (let at = widget.parent; at && steps.length < 3; at = at.parent) steps.push(stableIdOf(at) || at.className);
  return `${steps.join('<')}${widget.password ? ' password' : ''}`;
}
