export function squash(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** For a regular expression. JavaScript, Python and Java read the result alike. */
export function escapePattern(text: string): string {
  return text.replace(/[\\.^$|?*+()[\]{}]/g, '\\$&');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Whether two words differ only by a letter that is missing, added or wrong, or by two that are swapped. */
export function isOneSlipFrom(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  return agreeAfter(0, 1) || agreeAfter(1, 0) || agreeAfter(1, 1) || isSwap;
}
