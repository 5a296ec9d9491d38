import { heightOf, widthOf, type Bounds, type Point } from '../../src/screen/bounds.js';
import { display } from '../../src/simulator/view.js';
import { run } from '../../src/video/programs.js';

/** A whole screen in YUV 4:2:0. */
export interface Still {
  width: number;
  height: number;
  planes: Buffer;
}

/** Draws with ffmpeg's filters, in the simulator's pixels, on white or on a PNG. `width` is the video's. */
export async function drawStill(filters: readonly string[], width: number, png?: Buffer): Promise<Still> {
  const height = Math.round((width * display.height) / display.width / 4) * 4;
  const input = png
    ? ['-f', 'png_pipe', '-i', 'pipe:0']
    : ['-f', 'lavfi', '-i', `color=white:${display.width}x${display.height}`];
  const chain = [...filters, `scale=${width}:${height}`, 'format=yuv420p'].join();
  const args = ['-v', 'error', ...input, '-vf', chain, '-frames:v', '1', '-f', 'rawvideo', '-'];
  const { code, output, log } = await run('ffmpeg', args, AbortSignal.timeout(120_000), png);
  if (code !== 0) throw new Error(`ffmpeg could not draw: ${log}`);
  return { width, height, planes: output };
}

/** Filled, unless a thickness is given. */
export function box(bounds: Bounds, colour: string, thickness?: number): string {
  return `drawbox=${bounds[0]}:${bounds[1]}:${widthOf(bounds)}:${heightOf(bounds)}:${colour}:t=${thickness ?? 'fill'}`;
}

/** On a baseline that starts at a point, or is centred on it. */
export function text(words: string, [x, y]: Point, { size = 44, colour = 'black', isCentred = false } = {}): string {
  if (!/^[\w .?@-]*$/.test(words)) throw new Error(`"${words}" would need escaping.`);
  return `drawtext=text='${words}':font=Sans:fontsize=${size}:fontcolor=${colour}:x=${x}${isCentred ? '-tw/2' : ''}:y=${y}-ascent`;
}
