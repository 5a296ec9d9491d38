import type { LogEntry } from '../android/logcat.js';
import { waitFor } from '../streams.js';
import { operands, valueAfter, type Command } from '../shell/command.js';

const levels = 'VDIWEFS';

/** Prints in the `threadtime` format, whichever is asked for, with seconds since 1970 for `-v epoch`. */
export const logcat: Command = async ({ args, android, print, signal }) => {
  const log = android.logcat;
  const wanted = filterOf(args);
  if (args.includes('-c')) {
    log.entries = log.entries.filter(entry => !wanted(entry));
    return;
  }
  const epoch = valuesOf(args, '-v').includes('epoch');
  const show = (entry: LogEntry): void => {
    if (wanted(entry)) print(format(entry, epoch));
  };
  const backlog = recent(log.entries.filter(wanted), valueAfter(args, '-t') ?? valueAfter(args, '-T'));
  for (const [index, entry] of backlog.entries()) {
    if (backlog.findIndex(({ buffer }) => buffer === entry.buffer) === index)
      print(`--------- beginning of ${entry.buffer}`);
    show(entry);
  }
  if (args.includes('-d') || args.includes('-t')) return;
  log.followers.add(show);
  await waitFor(signal);
  log.followers.delete(show);
};

function filterOf(args: readonly string[]): (entry: LogEntry) => boolean {
  const buffers = valuesOf(args, '-b');
  const allBuffers = !buffers.length || buffers.includes('all') || buffers.includes('default');
  const thresholds = new Map([['*', args.includes('-s') ? 'S' : 'V']]);
  for (const filter of operands(args, '-b', '-v', '-t', '-T')) {
    const [tag = '', level = 'V'] = filter.split(':');
    thresholds.set(tag, level);
  }
  return ({ buffer, level, tag }) =>
    (allBuffers || buffers.includes(buffer)) &&
    levels.indexOf(level) >= levels.indexOf(thresholds.get(tag) ?? thresholds.get('*') ?? 'V');
}

/** `start` is a count of lines, seconds since 1970 with a fraction, or `[YYYY-]MM-DD hh:mm:ss.mmm`. */
function recent(entries: LogEntry[], start: string | undefined): LogEntry[] {
  if (start === undefined) return entries;
  if (/^\d+$/.test(start)) return entries.slice(-Math.max(1, Number(start)));
  if (/^\d+\.\d+$/.test(start)) return entries.filter(({ time }) => time >= Math.round(Number(start) * 1000));
  return entries.filter(({ time }) => timestamp(time).slice(/^\d{4}-/.test(start) ? 0 : 5) >= start);
}

function format({ time, pid, level, tag, message }: LogEntry, epoch: boolean): string {
  const when = epoch ? (time / 1000).toFixed(3).padStart(19) : timestamp(time).slice(5);
  const process = String(pid).padStart(5);
  return `${when} ${process} ${process} ${level} ${tag.padEnd(8)}: ${message}`;
}

function timestamp(time: number): string {
  return new Date(time).toISOString().replace('T', ' ').slice(0, -1);
}

function valuesOf(args: readonly string[], flag: string): string[] {
  return args.filter((_, index) => args[index - 1] === flag).flatMap(value => value.split(','));
}
