import { isUnderNohup } from './terminal.js';

/**
 * Aborts at Ctrl-C, SIGTERM or a closed terminal, so that a command can tidy up. A second Ctrl-C or SIGTERM ends the
 * process. A hang-up never does, since the shell and the kernel each send one, and nobody is waiting.
 */
export function interruption(onFirst: () => void = () => undefined): AbortSignal {
  const controller = new AbortController();
  const stop = (): void => {
    if (controller.signal.aborted) return;
    controller.abort();
    onFirst();
  };
  let wasAsked = false;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => {
      if (wasAsked) process.exit(130);
      wasAsked = true;
      stop();
    });
  if (!isUnderNohup()) process.on('SIGHUP', stop);
  return controller.signal;
}

export function sayStopping(): void {
  console.error('Stopping. Ctrl-C again quits at once.');
}
