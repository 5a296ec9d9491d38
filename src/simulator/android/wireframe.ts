import { crc32, deflateSync } from 'node:zlib';
import type { Bounds } from '../../screen/bounds.js';
import { flatten, type Extent, type View } from '../view.js';
import { shownText } from './dump.js';

/** A greyscale PNG with a box for each control and a bar for each text. */
export function drawWireframe(root: View, { width, height }: Extent): Buffer {
  // Each row of a PNG starts with a filter byte.
  const stride = width + 1;
  const rows = Buffer.alloc(stride * height);
  const paint = ([left, top, right, bottom]: Bounds, grey: number): void => {
    const [from, to] = [Math.max(0, left), Math.min(width, right)];
    for (let y = Math.max(0, top); y < Math.min(height, bottom) && from < to; y++)
      rows.fill(grey, y * stride + 1 + from, y * stride + 1 + to);
  };
  paint([0, 0, width, height], 120);
  paint(root.bounds, 255);
  for (const view of flatten(root)) {
    const [left, top, right, bottom] = view.bounds;
    if (view.clickable) {
      paint(view.bounds, view.focused ? 0 : 150);
      paint([left + 3, top + 3, right - 3, bottom - 3], view.checked ? 200 : 245);
    }
    const middle = (top + bottom) >> 1;
    const textEnd = Math.min(right - 12, left + 12 + shownText(view).length * 20);
    paint([left + 12, middle - 9, textEnd, middle + 9], view.text ? 60 : 190);
  }
  return encodePng(rows, width, height);
}

function encodePng(rows: Buffer, width: number, height: number): Buffer {
  const eightBitGrey = Buffer.from([8, 0, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([bigEndian(width), bigEndian(height), eightBitGrey])),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
