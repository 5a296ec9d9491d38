import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import { grow, heightOf, widthOf, type Bounds } from '../../screen/bounds.js';
import { UnavailableError } from '../../support/errors.js';
import { inkOf, type Picture } from '../picture.js';
import { run } from '../programs.js';

export interface Word {
  text: string;
  bounds: Bounds;
  /** From 0 to 100. */
  confidence: number;
}

const margin = 16;

/** Reads with Tesseract, through pipes: no frame is written to disk. */
export class Ocr {
  /** Most of a screen is as it was a touch ago. The bounds are within the phrase. */
  private readonly known = new LRUCache<string, Word[]>({ max: 2000 });

  constructor(private readonly signal: AbortSignal) {}

  /**
   * The words of each phrase. Tesseract is made for pages, and loses light text on a dark button, so the phrases are set
   * one under another in black on white.
   */
  async read(picture: Picture, phrases: readonly Bounds[]): Promise<Word[][]> {
    const lines = phrases.map(phrase => {
      const place = grow(phrase, 1);
      const ink = inkOf(picture, place);
      const key = createHash('sha1')
        .update(`${ink.width} `)
        .update(ink.pixels.map(value => value >> 7))
        .digest('base64');
      return { place, ink, key, top: 0, words: this.known.get(key) };
    });
    const unread = lines.filter(({ words }) => !words);
    if (unread.length) {
      const width = Math.max(...unread.map(({ ink }) => ink.width)) + 2 * margin;
      let height = margin;
      for (const line of unread) [line.top, height] = [height, height + line.ink.height + margin];
      const page = Buffer.alloc(width * height, 255);
      for (const { ink, top } of unread)
        for (let y = 0; y < ink.height; y++)
          page.set(ink.pixels.subarray(y * ink.width, (y + 1) * ink.width), (top + y) * width + margin);
      const words = await this.recognise(Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), page]));
      for (const line of unread) {
        const isOnLine = ({ bounds }: Word): boolean =>
          Math.abs((bounds[1] + bounds[3] - line.ink.height) / 2 - line.top) < line.ink.height / 2;
        line.words = words.filter(isOnLine).map(word => moved(word, -margin, -line.top));
        this.known.set(line.key, line.words);
      }
    }
    return lines.map(({ place, words = [] }) => words.map(word => within(moved(word, place[0], place[1]), place)));
  }

  private async recognise(page: Buffer): Promise<Word[]> {
    const settings = ['--psm', '6', '--dpi', '300', '-c', 'tessedit_do_invert=0', '-c', 'tessedit_create_tsv=1'];
    const { code, output, log } = await run('tesseract', ['stdin', 'stdout', ...settings], this.signal, page);
    if (code !== 0)
      throw new UnavailableError(`Tesseract failed: ${log.trim().split('\n')[0] || 'it was ended'}`, {
        code: 'program-failed',
        remedy: 'Install Tesseract 4 or later with its English data (on Debian, `apt install tesseract-ocr-eng`).',
      });
    return output
      .toString()
      .split(/\r?\n/)
      .flatMap(line => {
        const columns = line.split('\t');
        const [left = 0, top = 0, width = 0, height = 0, confidence = 0] = columns.slice(6, 11).map(Number);
        const text = columns[0] === '5' ? columns[11]?.trim() : '';
        return text ? [{ text, bounds: [left, top, left + width, top + height], confidence }] : [];
      });
  }
}

function moved(word: Word, dx: number, dy: number): Word {
  const [left, top, right, bottom] = word.bounds;
  return { ...word, bounds: [left + dx, top + dy, right + dx, bottom + dy] };
}

/** Tesseract's boxes can be too tall, so each word gets the height of its phrase. */
function within(word: Word, place: Bounds): Word {
  const left = Math.min(Math.max(word.bounds[0], place[0]), place[0] + widthOf(place) - 1);
  return {
    ...word,
    bounds: [left, place[1], Math.max(left + 1, Math.min(word.bounds[2], place[2])), place[1] + heightOf(place)],
  };
}
