/** Aborts at the first Ctrl-C or SIGTERM, so that a command can tidy up. The second ends the process. */
export function interruption(onFirst: () => void): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => {
      if (controller.signal.aborted) process.exit(130);
      onFirst();
      controller.abort();
    });
  return controller.signal;
}
