/** Adds to a list that keeps only its latest items. */
export function pushBounded<T>(list: T[], most: number, ...items: T[]): void {
  list.push(...items);
  list.splice(0, Math.max(0, list.length - most));
}
