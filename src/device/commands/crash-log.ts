import type { Crash } from '../device.js';
import { checkPackageName } from './apps.js';
import type { Shell } from './shell.js';

/** The lines that one process logged under one tag, from a heading on. */
interface Report {
  kind: Crash['kind'];
  lines: [heading: string, ...string[]];
  messages: string[];
}

const headings: [Crash['kind'], tag: string, RegExp][] = [
  ['crash', 'AndroidRuntime', /^FATAL EXCEPTION/],
  ['anr', 'ActivityManager', /^ANR in /],
  ['native', 'libc', /^Fatal signal /],
];

const logLine = /^(\d\d-\d\d [\d:.]+)\s+(\d+)\s+\d+ [EF] (\S+?)\s*: (.*)$/gm;

/** Tells new crashes from old ones without clearing the log, which other tools read too, and may clear. */
export class CrashLog {
  /** By their headings, which hold the time and the process id. */
  private known = new Set<string>();

  private constructor(private readonly shell: Shell) {}

  static async fromNow(shell: Shell, signal: AbortSignal): Promise<CrashLog> {
    const log = new CrashLog(shell);
    log.known = new Set((await log.reports(signal)).map(({ lines }) => lines[0]));
    return log;
  }

  async takeNew(packageName: string, signal: AbortSignal): Promise<Crash[]> {
    checkPackageName(packageName);
    const reports = await this.reports(signal);
    const fresh = reports.filter(report => !this.known.has(report.lines[0]) && isAbout(report, packageName));
    for (const { lines } of fresh) this.known.add(lines[0]);
    return fresh.map(report => ({
      kind: report.kind,
      packageName,
      summary: summaryOf(report),
      log: report.lines.join('\n'),
    }));
  }

  private async reports(signal: AbortSignal): Promise<Report[]> {
    const buffers = ['main', 'system', 'crash'].flatMap(name => ['-b', name]);
    const filters = [...headings.map(([, tag]) => `${tag}:E`), '*:S'];
    return parseReports(await this.shell.read(['logcat', '-d', '-v', 'threadtime', ...buffers, ...filters], signal));
  }
}

function parseReports(log: string): Report[] {
  const reports: Report[] = [];
  const unfinished = new Map<string, Report>();
  for (const [line, time = '', pid = '', tag = '', message = ''] of log.matchAll(logLine)) {
    const kind = headings.find(([, source, heading]) => source === tag && heading.test(message))?.[0];
    // The system server lives on and logs other errors, so an ANR is only what it wrote in that second.
    const writer = `${pid} ${tag} ${tag === 'ActivityManager' ? time.replace(/\.\d+$/, '') : ''}`;
    if (kind) {
      const report: Report = { kind, lines: [line], messages: [message] };
      reports.push(report);
      unfinished.set(writer, report);
    } else {
      unfinished.get(writer)?.lines.push(line);
      unfinished.get(writer)?.messages.push(message);
    }
  }
  return reports;
}

function isAbout({ kind, messages }: Report, packageName: string): boolean {
  const pattern = { crash: /^Process: ([^\s,]+)/m, anr: /^ANR in (\S+)/, native: /\bpid \d+ \(([^)]+)\)/ }[kind];
  const process = pattern.exec(messages.join('\n'))?.[1] ?? '';
  // The kernel keeps only the last 15 characters of a process's name.
  const isShortened = kind === 'native' && process.length === 15 && packageName.endsWith(process);
  return isShortened || process.split(':')[0] === packageName;
}

function summaryOf({ kind, messages: [heading = '', ...details] }: Report): string {
  if (kind === 'crash') return details.find(message => !message.startsWith('Process: ')) ?? heading;
  return details.find(message => message.startsWith('Reason: '))?.slice('Reason: '.length) ?? heading;
}
