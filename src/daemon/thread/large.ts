// Which dumps take too long for the first thread.
import { UnavailableError } from '../../support/errors.js';

/** A dump within these limits takes some tens of milliseconds at most. */
const small = { bytes: 2 ** 20, brackets: 3000, fields: 50 };
/** A call from DroidBot holds four screens and repeats most of the last one, so one field may be named 26 times. */
const smallHookCall = { bytes: 5 * small.bytes, brackets: 5 * small.brackets, fields: 26 * small.fields };

/** A guess from the bytes, as parsing them is much of the work. Either thread gives the same answer. */
export function isLarge(body: Buffer | string, isHookCall = false): boolean {
  const { bytes, brackets, fields } = isHookCall ? smallHookCall : small;
  const hasMore = (mark: string, most: number): boolean => {
    let count = 0;
    for (let at = body.indexOf(mark); at >= 0; at = body.indexOf(mark, at + 1)) if (++count > most) return true;
    return false;
  };
  if (body.length > bytes) return true;
  return hasMore('EditText', fields) || hasMore('<', brackets) || hasMore('{', brackets);
}

/** No caller sees this error, because the call is then made again on the second thread. */
export class LargeDump extends UnavailableError {
  constructor() {
    super('The screen is too large for the first thread.', { code: 'large-dump', remedy: 'Send the request again.' });
  }
}

/** For a dump that comes from a device or the store, of whose size the request says nothing. */
export function refuseLarge(dump: string): void {
  if (isLarge(dump)) throw new LargeDump();
}
