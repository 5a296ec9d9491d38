/** A whole number that several threads can read and change, with `Atomics`. */
export function sharedCount(): BigInt64Array {
  return new BigInt64Array(new SharedArrayBuffer(8));
}
