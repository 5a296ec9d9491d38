/** Defers work that start-up should not pay for, and does it at most once. */
export function once<T>(create: () => T): () => T {
  let created: { value: T } | undefined;
  return () => (created ??= { value: create() }).value;
}

/** Remembers every result, so it is for few keys or a short life. */
export function memoize<T extends object>(create: (key: string) => T): (key: string) => T {
  const created = new Map<string, T>();
  return key => {
    let value = created.get(key);
    if (!value) created.set(key, (value = create(key)));
    return value;
  };
}
