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
