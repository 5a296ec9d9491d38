import { createHmac, randomBytes } from 'node:crypto';
import { Random } from './random.js';

/** A key from which values that nobody can guess are drawn, the same ones each time. It shows in no JSON or log. */
export class Secret {
  readonly #key: Buffer | string;

  /** With no key, a random one. */
  constructor(key: Buffer | string = randomBytes(32)) {
    this.#key = key;
  }

  /** Another secret, which tells nothing of this one or of those for other parts. */
  derive(...parts: unknown[]): Secret {
    return new Secret(this.bytesFor(['derive', ...parts]));
  }

  random(...parts: unknown[]): Random {
    return new SecretRandom(block => this.bytesFor(['random', block, ...parts]));
  }

  private bytesFor(parts: unknown[]): Buffer {
    return createHmac('sha512', this.#key).update(JSON.stringify(parts)).digest();
  }
}

/** `Random` itself has 32 bits of state, which one value gives away. */
class SecretRandom extends Random {
  private blocks = 0;
  private block: Buffer | undefined;
  private used = 0;

  constructor(private readonly bytesOf: (block: number) => Buffer) {
    super();
  }

  override integer(min: number, max: number): number {
    if (!this.block || this.used === this.block.length) [this.block, this.used] = [this.bytesOf(this.blocks++), 0];
    const fraction = this.block.readUInt32BE(this.used) / 2 ** 32;
    this.used += 4;
    return min + Math.floor(fraction * (max - min + 1));
  }
}
