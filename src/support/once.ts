/** Defers work that start-up should not pay for, and does it at most once. */
export function once<T>(create: () => T): () => T {
  let created: { value: T } | undefined;
  return () => (created ??= { value: create() }).value;
}

/** Remembers every result, so it is for few keys or a short life. */
export function memoize<T extends object | boolean, Key = string>(create: (key: Key) => T): (key: Key) => T {
  const created = new Map<Key, T>();
  return key => {
    let value = created.get(key);
    if (value === undefined) created.set(key, (value = create(key)));
    return value;
  };
}
