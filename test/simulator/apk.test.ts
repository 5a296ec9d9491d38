import { deflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { littleEndian } from '../../src/simulator/bytes.js';
import { readApk } from '../../src/simulator/android/apk.js';

/** `<manifest package="com.example.real" versionCode="7">` as Android's binary XML. */
function manifest(): Buffer {
  const strings = ['package', 'com.example.real', 'versionCode'].map(text =>
    Buffer.from(`${String.fromCharCode(text.length)}${text}\0`, 'utf16le'),
  );
  const offsets = strings.map((_, index) => Buffer.concat(strings.slice(0, index)).length);
  const text = Buffer.concat(strings);
  const pool = Buffer.concat([littleEndian(0x1c0001, 40 + text.length, 3, 0, 0, 40, 0, ...offsets), text]);
  const attributes = [littleEndian(-1, 0, 1, 0x3000008, 1), littleEndian(-1, 2, -1, 0x10000008, 7)];
  return Buffer.concat([
    littleEndian(0x80003, 0),
    pool,
    littleEndian(0x100102, 76, 1, -1, -1, 0, 0x140014, 2, 0),
    ...attributes,
  ]);
}

function zip(fileName: string, content: Buffer): Buffer {
  const [name, data] = [Buffer.from(fileName), deflateRawSync(content)];
  const file = Buffer.concat([Buffer.alloc(26), littleEndian(name.length), name, data]);
  const entry = littleEndian(0x02014b50, 0, 0x80000, 0, 0, data.length, content.length, name.length);
  const end = littleEndian(0x06054b50, 0, 0x10001, 46 + name.length, file.length);
  return Buffer.concat([file, entry, Buffer.alloc(14), name, end, Buffer.alloc(2)]);
}

it('reads the package from the binary manifest of an APK', () => {
  expect(readApk(zip('AndroidManifest.xml', manifest()))).toEqual({ name: 'com.example.real', versionCode: 7 });
});

it('finds none in other archives, or in one that is cut off', () => {
  expect(readApk(zip('README.txt', manifest()))).toBeUndefined();
  expect(readApk(zip('AndroidManifest.xml', manifest()).subarray(0, 90))).toBeUndefined();
});
