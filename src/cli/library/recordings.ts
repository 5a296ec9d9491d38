import { readContext } from '../../context/screen-context.js';
import type { Labeller } from '../../guide/labels/labeller.js';
import type { Source } from '../../guide/library/readers/source.js';
import type { Screen } from '../../screen/screen.js';
import type { Config } from '../config/load-config.js';
import { Progress } from '../progress.js';
import { Runtime } from '../runtime.js';

export function isRecording(path: string): boolean {
  return /\.(?:mp4|m4v|mov|webm|mkv|avi|gif|3gp)$/i.test(path);
}

export async function sourceOfRecording(
  path: string,
  labeller: Labeller,
  config: Config,
  signal: AbortSignal,
): Promise<Source> {
  const { readRecording } = await import('../../video/recording.js');
  const [runtime, progress] = [new Runtime(config, undefined), new Progress()];
  const labelOf = (screen: Screen): string | undefined => labeller.screen(readContext(screen))[0]?.label;
  try {
    const { steps, last, notes } = await readRecording(path, {
      ...(runtime.model && { model: runtime.model }),
      signal,
      onProgress: (seconds, total) => progress.update(`${path}: ${Math.floor(seconds)} of ${Math.ceil(total)} s`),
    });
    const test = {
      steps: steps.map(({ way, screen }) => ({ ways: [way], screen: labelOf(screen) })),
      endScreen: labelOf(last),
    };
    return { tests: [test], unread: notes.map(note => `${path}: ${note}`) };
  } finally {
    progress.end();
    await runtime.close();
  }
}
