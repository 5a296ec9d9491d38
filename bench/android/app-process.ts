import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { z } from 'zod';

const replySchema = z.union([
  z.object({ crash: z.string() }),
  z.object({ failure: z.string() }),
  z.object({ result: z.unknown(), activity: z.string().nullable(), toasts: z.array(z.string()) }),
]);

/** As Replies.java writes it. */
export type Reply = z.infer<typeof replySchema>;

/** Far longer than a start takes on a busy machine. */
const hangMs = 180_000;
const keptLogLength = 4000;

/** One JVM, which answers requests in the order in which they were sent. */
export class AppProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  /** The answer to everything once the process is over. */
  private end: Reply | undefined;
  private log = '';

  constructor([command, args]: [string, string[]]) {
    this.child = spawn(command, args);
    this.child.on('error', error => (this.log += error.message));
    // A write to a dead process fails, and its closing says why.
    this.child.stdin.on('error', () => undefined);
    this.child.stderr.on('data', chunk => (this.log = (this.log + String(chunk)).slice(-keptLogLength)));
    createInterface(this.child.stdout).on('line', line => this.receive(line));
    this.closed = new Promise(resolve =>
      this.child.on('close', (code: number | null) => {
        // An app may call System.exit.
        const exited = { result: null, activity: null, toasts: [] };
        this.finish(code === 0 ? exited : { crash: `The JVM ended with status ${String(code)}.\n${this.log}` });
        resolve();
      }),
    );
  }

  get isAlive(): boolean {
    return !this.end;
  }

  async ask(request: object): Promise<Reply> {
    if (this.end) return this.end;
    const timer = setTimeout(() => this.finish({ crash: `The app did not answer in ${hangMs / 1000} s.` }), hangMs);
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    return new Promise<Reply>(resolve => this.waiting.push(resolve)).finally(() => clearTimeout(timer));
  }

  /** As on Android, the app gets no chance to tidy up. */
  kill(): Promise<void> {
    this.child.kill('SIGKILL');
    return this.closed;
  }

  private receive(line: string): void {
    const reply = parseReply(line);
    if (!reply) this.log += line;
    else this.waiting.shift()?.(reply);
  }

  private finish(end: Reply): void {
    this.end ??= end;
    for (const resolve of this.waiting.splice(0)) resolve(this.end);
  }
}

/** Native code writes to the same stream. */
function parseReply(line: string): Reply | undefined {
  try {
    return replySchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
