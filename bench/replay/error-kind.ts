/** An error's class and the file of ours that threw it. Its message is left out, as that may quote a sealed app. */
export function kindOfError(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length) ?? '';
  const [, file] = /^ +at (?!.*node_modules).*\/((?:src|bench)\/[\w/-]+\.ts:\d+)/m.exec(frames) ?? [];
  return file ? `${error.constructor.name} in ${file}` : error.constructor.name;
}
