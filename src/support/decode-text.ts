import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Decodes a text file as editors and shells really save it. The bytes decide, not what a header claims. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const encoding = wideEncoding(buffer) ?? (looksLikeUtf8(buffer) ? 'utf8' : legacyEncoding(buffer));
  const text = encoding === 'utf8' ? buffer.toString('utf8') : iconv.decode(buffer, encoding);
  return text.replace(/^\uFEFF+/, '');
}

/** True for bytes that were never text, once decoded. */
export function looksBinary(text: string): boolean {
  // eslint-disable-next-line no-control-regex
  const controls = text.slice(0, 1024).match(/[\u0000-\u0008\u000E-\u001A]/g)?.length ?? 0;
  return controls > Math.min(text.length, 1024) / 50;
}

function wideEncoding(buffer: Buffer): string | undefined {
  const start = buffer.toString('hex', 0, 4);
  if (start === 'fffe0000') return 'utf-32le';
  if (start === '0000feff') return 'utf-32be';
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  // Without a byte order mark: our formats all start in ASCII, so every other byte is zero.
  if (/^(?:(?!00)..00){2}$/.test(start)) return 'utf-16le';
  if (/^(?:00(?!00)..){2}$/.test(start)) return 'utf-16be';
  return undefined;
}

/** A few broken sequences, as when a file is cut inside a character, do not make it another encoding. */
function looksLikeUtf8(buffer: Buffer): boolean {
  if (isUtf8(buffer)) return true;
  const foreign = buffer.toString('utf8').replace(/\p{ASCII}+/gu, '');
  const sound = foreign.replaceAll('\uFFFD', '').length;
  return sound > (foreign.length - sound) * 4;
}

function legacyEncoding(buffer: Buffer): string {
  const declared = /<\?xml[^>]*encoding=["']([\w-]+)/.exec(buffer.toString('latin1', 0, 200))?.[1];
  return declared && !/^utf/i.test(declared) && iconv.encodingExists(declared) ? declared : 'windows-1252';
}
