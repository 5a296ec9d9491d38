import { PassThrough } from 'node:stream';
import type { Android } from '../android/android.js';
import { CommandError, type Command } from './command.js';
import { toArguments, type Piece } from './expand.js';
import { parse, ShellSyntaxError, type Job, type Redirect, type Script, type Step, type Word } from './parse.js';
import { Collector, waitFor, type Sink, type Source, type Streams } from '../streams.js';

const shellName = '/system/bin/sh';
const hungUp = 129;
const startingVariables = { '0': shellName, $: '7001', '#': '0', HOME: '/', PATH: '/system/bin', USER: 'shell' };

/** Runs command lines as the device's shell does, so that text which is not quoted does the same harm here. */
export class Shell {
  private status = 0;
  private exited = false;
  /** A trap on SIGHUP was set, so what follows goes on when the host hangs up. The trap's own command is not run. */
  private outlivesHost = false;

  constructor(
    private readonly android: Android,
    private readonly commands: ReadonlyMap<string, Command>,
    private readonly variables = new Map(Object.entries(startingVariables)),
  ) {}

  async run(line: string, streams: Streams): Promise<number> {
    try {
      return await this.runScript(parse(line), streams);
    } catch (error) {
      if (!(error instanceof ShellSyntaxError)) throw error;
      streams.stderr.write(`${shellName}: ${error.message}\n`);
      return 1;
    }
  }

  private subshell(): Shell {
    return new Shell(this.android, this.commands, new Map(this.variables));
  }

  private async runScript(script: Script, streams: Streams): Promise<number> {
    const attached: Promise<void>[] = [];
    for (const job of script) {
      if (!job.background) await this.runJob(job, streams);
      // A background job keeps the connection open, and ends with it, unless its output goes elsewhere.
      else if (!job.pipelines.at(-1)?.steps.at(-1)?.redirects.length)
        attached.push(this.subshell().runJob(job, streams));
      else void Promise.allSettled([this.subshell().runJob(job, { ...streams, signal: new AbortController().signal })]);
    }
    await Promise.all(attached);
    return this.status;
  }

  private async runJob({ pipelines }: Job, given: Streams): Promise<void> {
    const streams = this.outlivesHost ? { ...given, signal: new AbortController().signal } : given;
    for (const { after, steps } of pipelines) {
      if (this.exited || streams.signal.aborted) return;
      if (after === undefined || (after === '&&') === (this.status === 0))
        this.status = await this.runPipeline(steps, streams);
    }
  }

  private async runPipeline(steps: readonly Step[], streams: Streams): Promise<number> {
    const [first, ...rest] = steps;
    if (!first) return 0;
    if (!rest.length) return this.runStep(first, streams);
    const pipe = new PassThrough();
    const readerGone = new AbortController();
    const signal = AbortSignal.any([streams.signal, readerGone.signal]);
    const [, status] = await Promise.all([
      this.subshell()
        .runStep(first, { ...streams, stdout: pipe, signal })
        .finally(() => pipe.end()),
      this.subshell()
        .runPipeline(rest, { ...streams, stdin: pipe.iterator({ destroyOnReturn: false }) as Source })
        .finally(() => readerGone.abort()),
    ]);
    return status;
  }

  private async runStep({ words, redirects, subshell }: Step, outer: Streams): Promise<number> {
    let streams = outer;
    try {
      const args: string[] = [];
      for (const word of words) {
        const pieces = await this.substitute(word, outer);
        if (!args.length && isAssignment(word)) this.assign(joined(pieces));
        else args.push(...toArguments(pieces, this.android.files));
      }
      for (const redirect of redirects) streams = await this.redirect(redirect, streams);
      return await (subshell ? this.subshell().runScript(subshell, streams) : this.execute(args, streams));
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      streams.stderr.write(`${error.message}\n`);
      return error.exitCode;
    }
  }

  private async execute([path, ...args]: readonly string[], streams: Streams): Promise<number> {
    const name = path?.replace(/^\/system\/bin\//, '');
    switch (name) {
      case undefined:
        return 0;
      case 'export':
        for (const assignment of args) this.assign(assignment);
        return 0;
      case 'exit':
        this.exited = true;
        return Number(args[0] ?? this.status) || 0;
      case 'exec':
        return this.execute(args, streams).finally(() => (this.exited = true));
      case 'nohup':
        return this.execute(args, streams);
      case 'sh':
        return this.subshell().run(this.scriptIn(args), streams);
      case 'trap':
        this.outlivesHost ||= args.includes('HUP');
        return 0;
      default:
        return this.runCommand(name, args, streams);
    }
  }

  private scriptIn(args: readonly string[]): string {
    const [path] = args;
    if (path === undefined || args.includes('-c')) return args[args.indexOf('-c') + 1] ?? '';
    const content = this.android.files.read(path);
    if (!content) throw new CommandError(`${shellName}: ${path}: No such file or directory`, 127);
    return content.toString();
  }

  private async runCommand(name: string, args: string[], streams: Streams): Promise<number> {
    const command = this.commands.get(name);
    if (!command) throw new CommandError(`${shellName}: ${name}: inaccessible or not found`, 127);
    const line = [name, ...args].join(' ');
    for (const [start, milliseconds] of Object.entries(this.android.faults.delays))
      if (line.startsWith(start)) await waitFor(streams.signal, milliseconds);
    if (streams.signal.aborted) return hungUp;
    await this.android.windows.catchUp();
    const print = (...lines: string[]): void => void streams.stdout.write(lines.map(text => `${text}\n`).join(''));
    const result = await command({ ...streams, args, android: this.android, print });
    return typeof result === 'number' ? result : 0;
  }

  private async substitute(word: Word, streams: Streams): Promise<Piece[]> {
    const pieces: Piece[] = [];
    for (const part of word) {
      let text: string;
      if ('text' in part) text = part.text;
      else if ('script' in part) text = await this.capture(part.script, streams);
      else text = part.variable === '?' ? String(this.status) : (this.variables.get(part.variable) ?? '');
      pieces.push({ text, quoted: part.quoted, substituted: !('text' in part) });
    }
    return pieces;
  }

  private async capture(script: Script, streams: Streams): Promise<string> {
    const stdout = new Collector();
    await this.subshell().runScript(script, { ...streams, stdout });
    return stdout.text.replace(/\n+$/, '');
  }

  private assign(assignment: string): void {
    const [name = '', ...value] = assignment.split('=');
    if (value.length) this.variables.set(name, value.join('='));
  }

  private async redirect({ descriptor, operator, target }: Redirect, streams: Streams): Promise<Streams> {
    const path = joined(await this.substitute(target, streams));
    if (operator === '<') {
      const content = this.android.files.read(path);
      if (!content) throw new CommandError(`${shellName}: can't open ${path}: No such file or directory`);
      return { ...streams, stdin: [content] };
    }
    const duplicate = path === '2' ? streams.stderr : streams.stdout;
    const sink = operator === '>&' ? duplicate : this.openFile(path, operator === '>>');
    return descriptor === 2 ? { ...streams, stderr: sink } : descriptor === 1 ? { ...streams, stdout: sink } : streams;
  }

  private openFile(path: string, keepContent: boolean): Sink {
    const { files } = this.android;
    const content = (): Buffer => files.read(path) ?? Buffer.alloc(0);
    if (!files.write(path, keepContent ? content() : ''))
      throw new CommandError(`${shellName}: can't create ${path}: Read-only file system`);
    return { write: data => files.write(path, Buffer.concat([content(), Buffer.from(data)])) };
  }
}

function isAssignment([first]: Word): boolean {
  return first !== undefined && 'text' in first && !first.quoted && /^[A-Za-z_]\w*=/.test(first.text);
}

function joined(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join('');
}
