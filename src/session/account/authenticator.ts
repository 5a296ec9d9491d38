// Codes as an authenticator app makes them: TOTP, RFC 6238.
import { createRequire } from 'node:module';
import type * as OTPAuth from 'otpauth';
import { InputError } from '../../support/errors.js';
import { sharedCount } from '../../support/shared-count.js';

/** The shortest that services give out, in bytes. */
const shortestSecret = 10;
/** A code must last until the form has been sent. */
const leastLifeMs = 4000;

/** The secret shows in no JSON, log or error. */
export class Authenticator {
  readonly #totp: OTPAuth.TOTP;

  /** `given` is the secret in base32, or an `otpauth://` URI. `setting` names it in an error. */
  constructor(
    given: string,
    setting: string,
    /** One more than the period of the last code that any thread gave out. */
    readonly usedPeriod = sharedCount(),
  ) {
    const { Secret, TOTP, URI } = createRequire(import.meta.url)('otpauth') as typeof OTPAuth;
    const invalid = (why: string): InputError =>
      new InputError(`${setting}: ${why}.`, {
        code: 'invalid-config',
        remedy: 'Give the key that the app shows beside its QR code, or the otpauth://totp/ URI in that code.',
      });
    const isUri = given.includes(':');
    let made;
    try {
      made = isUri ? URI.parse(given.trim()) : new TOTP({ secret: Secret.fromBase32(given.replace(/[\s-]/g, '')) });
      made.generate();
    } catch {
      // The library's message quotes a part of the secret.
      throw invalid(
        isUri
          ? 'it is not an otpauth://totp/ URI with a secret in base32'
          : 'it is not base32, which has only the letters A to Z and the digits 2 to 7',
      );
    }
    if (!(made instanceof TOTP))
      throw invalid('its codes go by a counter (HOTP), and Fillip makes only those that go by time');
    if (made.secret.bytes.length < shortestSecret)
      throw invalid('it is too short for a secret, which has 16 characters or more');
    this.#totp = made;
  }

  /** Undefined while the code is about to change, and once it has been given out, as a service takes each only once. */
  codeAt(timestamp: number): string | undefined {
    const periodMs = this.#totp.period * 1000;
    const isLasting = periodMs - (timestamp % periodMs) >= Math.min(leastLifeMs, periodMs / 4);
    const period = BigInt(Math.floor(timestamp / periodMs) + 1);
    if (!isLasting || Atomics.exchange(this.usedPeriod, 0, period) === period) return undefined;
    return this.#totp.generate({ timestamp });
  }

  /** The secret as a page that sets an authenticator up may show it. */
  spellings(): string[] {
    const { base32 } = this.#totp.secret;
    return [base32, base32.replace(/.{4}(?=.)/g, '$& ')];
  }
}
