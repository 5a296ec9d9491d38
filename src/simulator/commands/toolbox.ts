import { escapePattern } from '../../support/text.js';
import { readBytes, readLines, type Source } from '../streams.js';
import { CommandError, hasFlag, operands, valueAfter, type Call, type Command } from '../shell/command.js';

const escapes: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', '\\': '\\' };

/** Android's `echo` reads backslashes, so it does not pass every text unchanged. */
export const echo: Command = ({ args, stdout }) => {
  const bare = args[0] === '-n';
  stdout.write(unescape(args.slice(bare ? 1 : 0).join(' ')) + (bare ? '' : '\n'));
};

/** Knows `%s` only. The format repeats while arguments are left. */
export const printf: Command = ({ args: [format = '', ...values], stdout }) => {
  do stdout.write(unescape(format).replace(/%[s%]/g, found => (found === '%%' ? '%' : (values.shift() ?? ''))));
  while (values.length && format.replaceAll('%%', '').includes('%s'));
};

export const cat: Command = async call => {
  for await (const chunk of contentOf('cat', operands(call.args), call)) call.stdout.write(chunk);
};

export const head: Command = async call => {
  const source = contentOf('head', operands(call.args, '-n', '-c'), call);
  const bytes = valueAfter(call.args, '-c');
  if (bytes && !/^\d{1,15}$/.test(bytes)) throw new CommandError(`head: -c: not integer: ${bytes}`);
  if (bytes) return call.stdout.write(await readBytes(source, Number(bytes)));
  let left = Math.abs(Number(valueAfter(call.args, '-n') ?? call.args.find(arg => /^-\d+$/.test(arg)) ?? 10));
  for await (const line of readLines(source)) {
    if (left > 0) call.print(line);
    if (--left <= 0) break;
  }
  return 0;
};

export const grep: Command = async call => {
  const { args, print } = call;
  const paths = operands(args, '-e', '-m', '-A');
  const listed = args.filter((_, index) => args[index - 1] === '-e');
  const pattern = grepPattern(listed.length ? listed : paths.splice(0, 1), args);
  const [limit, context] = [numberFlag(args, '-m') ?? Infinity, numberFlag(args, '-A') ?? 0];
  const silent = hasFlag(args, 'q') || hasFlag(args, 'c');
  let [matches, contextLeft] = [0, 0];
  for await (const line of readLines(contentOf('grep', paths, call))) {
    const found = line.match(pattern);
    const selected = matches < limit && Boolean(found) !== hasFlag(args, 'v');
    if (!silent && (selected || contextLeft > 0)) print(...(hasFlag(args, 'o') ? (found ?? []) : [line]));
    contextLeft = selected ? context : contextLeft - 1;
    if (selected) matches++;
    if (matches >= limit && contextLeft <= 0) break;
  }
  if (hasFlag(args, 'c')) print(String(matches));
  return matches ? 0 : 1;
};

export const rm: Command = ({ args, android: { files } }) => {
  const [missing] = operands(args).filter(
    path => !files.remove(path) && !(hasFlag(args, 'r') && files.removeFolder(path)),
  );
  if (missing !== undefined && !hasFlag(args, 'f')) throw notFound('rm', missing);
};

export const cp: Command = ({ args, android: { files } }) => {
  const [from = '', to = ''] = operands(args);
  const content = files.read(from);
  if (!content) throw notFound('cp', from);
  if (!files.write(to, content)) throw new CommandError(`cp: ${to}: Read-only file system`);
};

/** Waits for a line, or for the input's end, and keeps nothing of it. */
export const read: Command = async ({ stdin }) => ((await readLines(stdin).next()).done ? 1 : 0);

export const mkdir: Command = ({ args, android }) => {
  for (const path of operands(args))
    if (!android.files.makeFolder(path)) throw new CommandError(`mkdir: '${path}': Read-only file system`);
};

export const ls: Command = ({ args, android: { files }, print }) => {
  const paths = operands(args);
  for (const path of paths.length ? paths : ['/']) {
    if (files.isFolder(path)) print(...files.list(path));
    else if (files.get(path)) print(path);
    else throw notFound('ls', path);
  }
};

function contentOf(command: string, paths: readonly string[], { android, stdin }: Call): Source {
  if (!paths.length) return stdin;
  return paths.map(path => {
    const content = android.files.read(path);
    if (!content) throw notFound(command, path);
    return content;
  });
}

function grepPattern(patterns: readonly string[], args: readonly string[]): RegExp {
  const sources = patterns.map(pattern => {
    if (hasFlag(args, 'F')) return escapePattern(pattern);
    if (hasFlag(args, 'E')) return pattern;
    // In a basic expression these are operators with a backslash, and plain characters without.
    return pattern.replace(/\\?[|+?(){}]/g, found => (found.length > 1 ? found.slice(1) : `\\${found}`));
  });
  try {
    return new RegExp(sources.join('|'), hasFlag(args, 'i') ? 'gi' : 'g');
  } catch {
    throw new CommandError(`grep: bad regex '${patterns.join('|')}'`, 2);
  }
}

/** Reads both `-m 1` and `-m1`. */
function numberFlag(args: readonly string[], flag: string): number | undefined {
  const value = valueAfter(args, flag) ?? args.find(arg => arg.startsWith(flag))?.slice(flag.length);
  return value === undefined ? undefined : Number(value);
}

function unescape(text: string): string {
  return text.replace(/\\(.)/g, (found, letter: string) => escapes[letter] ?? found);
}

function notFound(command: string, path: string): CommandError {
  return new CommandError(`${command}: ${path}: No such file or directory`);
}
