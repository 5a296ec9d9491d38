import { ModelError } from '../model/errors.js';
import type { LanguageModel } from '../model/language-model.js';
import { iconPrompt, readIconName } from '../prompts/icon-prompt.js';
import { centreOf, type Bounds } from '../screen/bounds.js';
import { deadlineAfter } from '../support/deadline.js';
import type { Picture } from './picture.js';
import { run } from './programs.js';

const modelMs = 60_000;

/** By Avgust's grid of three by three. */
export function placeOf(bounds: Bounds, screen: Bounds): string {
  const [x, y] = centreOf(bounds);
  const row = ['top', 'middle', 'bottom'][Math.floor((y * 3) / screen[3])];
  const column = ['left', 'centre', 'right'][Math.floor((x * 3) / screen[2])];
  return `${row ?? 'bottom'} ${column ?? 'right'}`;
}

/** The model's name for an icon, or its failure. It sees the crop and nothing else. */
export async function askIconName(
  model: LanguageModel,
  { width, height, pixels }: Picture,
  signal: AbortSignal,
): Promise<string | ModelError> {
  const input = ['-f', 'rawvideo', '-pixel_format', 'rgb24', '-video_size', `${width}x${height}`, '-i', 'pipe:0'];
  const { output: image } = await run(
    'ffmpeg',
    [...input, '-vf', 'scale=224:-1', '-c:v', 'png', '-f', 'image2pipe', '-'],
    signal,
    pixels,
  );
  try {
    const deadline = deadlineAfter(modelMs, signal);
    return (await model.ask({ form: 'chat', ...iconPrompt, seed: 0, image }, readIconName, deadline)).value;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof ModelError) return error;
    throw error;
  }
}
