import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { InputError, messageOf } from '../../support/errors.js';

export interface Launch {
  python: string;
  args: readonly string[];
  env: NodeJS.ProcessEnv;
  stopped: AbortSignal;
  onLine: (line: string) => void;
}

/** DroidBot's tidying up waits two seconds for each app that it removes. */
const graceMs = 20_000;

/** Resolves to the exit code. When stopped, the script gets one interrupt and some time to tidy up. */
export async function runPython({ python, args, env, stopped, onLine }: Launch): Promise<number> {
  // In a group of its own, so that Ctrl-C reaches it once, through us, and cuts off none of its adb commands.
  const child = spawn(python, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  await once(child, 'spawn').catch((cause: unknown) => {
    throw new InputError(`Cannot run ${python}: ${messageOf(cause)}.`, {
      code: 'python-not-found',
      remedy: "Name the Python that has DroidBot's libraries with --python.",
      cause,
    });
  });
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', onLine);

  const killGroup = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group is empty, or the system has no groups.
      child.kill('SIGKILL');
    }
  };
  let timer: NodeJS.Timeout | undefined;
  const interrupt = (): void => {
    child.kill('SIGINT');
    timer = setTimeout(killGroup, graceMs);
  };
  if (stopped.aborted) interrupt();
  stopped.addEventListener('abort', interrupt);
  process.on('exit', killGroup);
  child.on('exit', killGroup);
  const [code] = (await once(child, 'close')) as [number | null];
  clearTimeout(timer);
  stopped.removeEventListener('abort', interrupt);
  process.off('exit', killGroup);
  return code ?? (stopped.aborted ? 0 : 1);
}
