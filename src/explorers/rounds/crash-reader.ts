/** Picks the app's crashes out of the output of Monkey's descendants, where they stand in their place among the steps. */
export function crashReader(app: string, onCrash: (text: string) => void): (line: string) => void {
  let isOurs = false;
  return line => {
    const [, kind, process] = /(?:\/\/|\*\*\*) (CRASH|NOT RESPONDING): ([\w.]+)/.exec(line) ?? [];
    if (kind) isOurs = process === app;
    if (kind === 'NOT RESPONDING' && isOurs) onCrash(`ANR in ${app}`);
    const message = /\/\/ Long Msg: (.*)/.exec(line)?.[1];
    if (message === undefined || !isOurs) return;
    isOurs = false;
    onCrash(message);
  };
}
