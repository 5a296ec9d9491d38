import { inflateRawSync } from 'node:zlib';

export interface ApkIdentity {
  name: string;
  versionCode?: number | undefined;
  versionName?: string | undefined;
}

/** Which package an APK holds, or undefined for a file that is none. */
export function identifyApk(file: Buffer): ApkIdentity | undefined {
  try {
    const attributes = rootAttributes(unzip(file, 'AndroidManifest.xml'));
    const name = attributes.get('package');
    const versionCode = Number(attributes.get('versionCode')) || undefined;
    return name ? { name, versionCode, versionName: attributes.get('versionName') } : undefined;
  } catch {
    // Whatever is wrong with the file, it shows as a read past its end or as data that does not inflate.
    return undefined;
  }
}

function unzip(zip: Buffer, name: string): Buffer {
  let entry = zip.readUInt32LE(zip.lastIndexOf('PK\x05\x06') + 16);
  while (zip.toString('utf8', entry + 46, entry + 46 + zip.readUInt16LE(entry + 28)) !== name)
    entry += 46 + zip.readUInt16LE(entry + 28) + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  const header = zip.readUInt32LE(entry + 42);
  const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
  const data = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
  return zip.readUInt16LE(entry + 10) === 0 ? data : inflateRawSync(data, { maxOutputLength: 2 ** 24 });
}

/** Binary XML is a row of chunks, each with its type and size. The first holds all the strings. */
function rootAttributes(xml: Buffer): Map<string, string> {
  const [startTag, stringValue] = [0x0102, 3];
  const pool = xml.subarray(8);
  let tag = 8;
  while (xml.readUInt16LE(tag) !== startTag) tag += Math.max(8, xml.readUInt32LE(tag + 4));
  const attributes = new Map<string, string>();
  for (let index = 0; index < xml.readUInt16LE(tag + 28); index++) {
    const at = tag + 16 + xml.readUInt16LE(tag + 24) + index * xml.readUInt16LE(tag + 26);
    const data = xml.readUInt32LE(at + 16);
    const value = xml[at + 15] === stringValue ? pooledString(pool, data) : String(data);
    attributes.set(pooledString(pool, xml.readUInt32LE(at + 4)), value);
  }
  return attributes;
}

/** Reads strings of under 128 characters, which is all that a package needs. */
function pooledString(pool: Buffer, index: number): string {
  const at = pool.readUInt32LE(20) + pool.readUInt32LE(28 + index * 4);
  const isUtf8 = pool.readUInt32LE(16) & 0x100;
  if (isUtf8) return pool.toString('utf8', at + 2, at + 2 + pool.readUInt8(at + 1));
  return pool.toString('utf16le', at + 2, at + 2 + pool.readUInt16LE(at) * 2);
}
