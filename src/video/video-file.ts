import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError, LimitError, messageOf, systemCodeOf } from '../support/errors.js';
import type { Picture } from './picture.js';
import { run, start, versionOf } from './programs.js';

export interface Frame extends Picture {
  /** In microseconds from the start. It also names the frame. */
  stamp: number;
}

export interface FrameRequest {
  /** Of the size as it plays. */
  scale: number;
  format: 'gray' | 'rgb24';
  /** Default: all. */
  stamps?: readonly number[];
}

const maxMinutes = 30;
const maxSide = 4096;
// Formats that hold their own frames. A playlist would have ffmpeg open whatever it names.
const containers = 'mov,matroska,avi,mpegts,gif';
const frameLine = /^\[Parsed_showinfo.*? n: *\d+ pts: *(-?\d+) .*? s:(\d+)x(\d+) /;

/** A recording, decoded by ffmpeg. */
export class VideoFile {
  /** ffmpeg met errors in it, and gave what it could. */
  isDamaged = false;

  private constructor(
    readonly path: string,
    /** As it plays, after any rotation. */
    readonly width: number,
    readonly height: number,
    /** 0 where the file does not say. */
    readonly seconds: number,
    private readonly timingFlag: string,
  ) {}

  static async open(path: string, signal: AbortSignal): Promise<VideoFile> {
    await checkFile(path);
    const timingFlag = /^n?(?:[2-4]\.|5\.0)/.test(await versionOf('ffmpeg', signal)) ? '-vsync' : '-fps_mode';
    const { log } = await run(
      'ffmpeg',
      [...inputOf(path), '-vf', 'showinfo', '-frames:v', '1', '-f', 'null', '-'],
      signal,
    );
    const [, , width = 0, height = 0] = new RegExp(frameLine, 'm').exec(log)?.map(Number) ?? [];
    if (/exceeds specified max pixel count/.test(log) || Math.max(width, height) > maxSide)
      throw pastLimit(`${path} is larger than the limit of ${maxSide} pixels a side.`, 'Record at a smaller size.');
    if (!width) throw unreadable(path, log);
    if (Math.max(width / height, height / width) > 4) throw notVideo(`${path} does not have the shape of a screen.`);
    const [, hours = 0, minutes = 0, seconds = 0] =
      /^\[info\] {3}Duration: (\d+):(\d+):([\d.]+)/m.exec(log)?.map(Number) ?? [];
    const video = new VideoFile(path, width, height, hours * 3600 + minutes * 60 + seconds, timingFlag);
    video.checkLength(video.seconds);
    return video;
  }

  /** Each frame as it was recorded, with none repeated to make a steady rate. Its pixels last until the next but one. */
  async *frames({ scale, format, stamps }: FrameRequest, signal: AbortSignal): AsyncGenerator<Frame> {
    const [width, height] = [Math.round(this.width * scale), Math.round(this.height * scale)];
    const filters = [
      'settb=1/1000000',
      ...(stamps ? [`select='${anyOf(stamps)}'`] : []),
      `scale=${width}:${height}:flags=${format === 'gray' ? 'area' : 'bicubic'}`,
      `format=${format}`,
      'showinfo=checksum=0',
      // Raw output has no use for times, but complains of two that are close.
      'setpts=N/TB',
    ];
    const output = ['-vf', filters.join(), this.timingFlag, 'passthrough', '-f', 'rawvideo', '-'];
    const ffmpeg = start('ffmpeg', [...inputOf(this.path), ...output], signal);
    const log = this.stampsIn(createInterface(ffmpeg.stderr));
    try {
      for await (const pixels of inPieces(ffmpeg.stdout, width * height * (format === 'gray' ? 1 : 3))) {
        signal.throwIfAborted();
        const stamp = await log.next();
        if (stamp === undefined) break;
        this.checkLength(stamp / 1e6);
        yield { width, height, pixels, stamp };
      }
      if ((await ffmpeg.ended) !== 0) throw unreadable(this.path, '');
    } finally {
      ffmpeg.kill();
    }
  }

  /** The log is read as it comes, or ffmpeg would block on a full pipe. */
  private stampsIn(lines: ReturnType<typeof createInterface>): { next(): Promise<number | undefined> } {
    const waiting: number[] = [];
    let isOver = false;
    let wake = (): void => undefined;
    lines.on('line', line => {
      const stamp = frameLine.exec(line)?.[1];
      if (stamp) waiting.push(Number(stamp));
      else if (/^(?:\[[^\]]*\] )*\[(?:error|fatal)\]/.test(line)) this.isDamaged = true;
      wake();
    });
    lines.on('close', () => {
      isOver = true;
      wake();
    });
    return {
      async next() {
        while (!waiting.length && !isOver) await new Promise<void>(resolve => (wake = resolve));
        return waiting.shift();
      },
    };
  }

  private checkLength(seconds: number): void {
    if (seconds > maxMinutes * 60)
      throw pastLimit(`${this.path} is longer than the limit of ${maxMinutes} minutes.`, 'Record one usage at a time.');
  }
}

export function pastLimit(message: string, remedy: string): LimitError {
  return new LimitError(message, { code: 'recording-too-large', remedy });
}

/** With `file:` before it, no name is taken for an option or a URL. */
function inputOf(path: string): string[] {
  return [
    ...['-nostdin', '-hide_banner', '-nostats', '-loglevel', 'repeat+level+info'],
    ...['-protocol_whitelist', 'file', '-format_whitelist', containers, '-max_pixels', String((maxSide + 64) ** 2)],
    ...['-i', `file:${resolve(path)}`, '-map', '0:V:0'],
  ];
}

/** A balanced sum, since ffmpeg limits how deep an expression goes. */
function anyOf(stamps: readonly number[]): string {
  const half = stamps.length >> 1;
  return half ? `(${anyOf(stamps.slice(0, half))}+${anyOf(stamps.slice(half))})` : `eq(pts,${stamps[0] ?? -1})`;
}

/** Fills two buffers in turn. */
async function* inPieces(stream: AsyncIterable<Buffer>, size: number): AsyncGenerator<Uint8Array> {
  let [piece, spare] = [new Uint8Array(size), new Uint8Array(size)];
  let filled = 0;
  for await (const chunk of stream)
    for (let used = 0; used < chunk.length;) {
      const copied = chunk.copy(piece, filled, used);
      used += copied;
      filled += copied;
      if (filled < size) continue;
      yield piece;
      [piece, spare, filled] = [spare, piece, 0];
    }
}

async function checkFile(path: string): Promise<void> {
  const file = await stat(path).catch((error: unknown) => {
    const why = systemCodeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new InputError(`Cannot read ${path}: ${why}.`, { code: 'file-unreadable', remedy: 'Check the path.' });
  });
  if (!file.isFile()) throw notVideo(`${path} is not a file.`);
  if (!file.size) throw notVideo(`${path} is empty.`);
}

function unreadable(path: string, log: string): InputError {
  if (/moov atom not found/.test(log))
    return notVideo(
      `${path} is cut off, or is no video: it lacks the index that ends an MP4 file.`,
      'Stop screenrecord with Ctrl-C, and wait a second before you pull the file.',
    );
  if (/Permission denied/.test(log)) return notVideo(`Cannot read ${path}: permission is denied.`, 'Check its mode.');
  if (/matches no streams/.test(log)) return notVideo(`${path} has no video in it.`);
  return notVideo(`${path} is not a video that can be read: it is broken, or in another format.`);
}

function notVideo(message: string, remedy = 'Give a screen recording as MP4, MOV, WebM, MKV, AVI or GIF.'): InputError {
  return new InputError(message, { code: 'recording-unreadable', remedy });
}
