import { littleEndian, type ByteReader } from '../bytes.js';

export const protocolVersion = 0x01000001;
export const maxPayload = 2 ** 20;

export interface Packet {
  /** Four letters, such as `OPEN`. */
  command: string;
  arg0: number;
  arg1: number;
  payload: Buffer;
}

export function encodePacket({ command, arg0, arg1, payload }: Packet): Buffer {
  const code = Buffer.from(command).readUInt32LE();
  const checksum = payload.reduce((sum, byte) => sum + byte, 0);
  return Buffer.concat([littleEndian(code, arg0, arg1, payload.length, checksum, ~code), payload]);
}

export async function readPacket(reader: ByteReader): Promise<Packet> {
  const header = await reader.read(24);
  const length = header.readUInt32LE(12);
  if (header.readInt32LE(0) !== ~header.readInt32LE(20) || length > maxPayload) throw new Error('Not an ADB packet.');
  return {
    command: header.toString('latin1', 0, 4),
    arg0: header.readUInt32LE(4),
    arg1: header.readUInt32LE(8),
    payload: await reader.read(length),
  };
}
