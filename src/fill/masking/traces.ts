// What gives a secret away without being it: a long part, the start that a cut has left, or a hash.
import { createHash } from 'node:crypto';
import { once } from '../../support/once.js';
import { standsAlone } from '../../support/word-edges.js';
import { isCommon, isUnmistakable } from './words.js';

/** No reference stands for a trace, since reading it back would put the whole secret there. */
const blank = '•••';
const shortestPart = 8;
/** Parts are sought of this much of a secret, and of this many secrets, so that the work stays small. */
const [longestSecret, mostSecrets] = [200, 100];
/** No text is cut to less than this. */
const shortestCutText = 48;
const algorithms = ['md5', 'sha1', 'sha256', 'sha384', 'sha512'];

export class Traces {
  private readonly secrets: readonly string[];

  constructor(secrets: readonly string[]) {
    this.secrets = secrets.slice(0, mostSecrets);
  }

  remove(text: string): string {
    if (!this.secrets.length) return text;
    return this.strong().reduce(
      (rest, secret) => withoutCutStart(withoutParts(rest, secret), secret),
      this.withoutHashes(text),
    );
  }

  private withoutHashes(text: string): string {
    if (!/[\w+/-]{22}/.test(text)) return text;
    return this.hashes().reduce((rest, hash) => rest.replaceAll(hash, blank), text);
  }

  private readonly strong = once(() =>
    this.secrets.filter(isUnmistakable).map(secret => secret.slice(0, longestSecret)),
  );

  private readonly hashes = once(() =>
    this.secrets.flatMap(secret =>
      algorithms.flatMap(algorithm => {
        const hash = createHash(algorithm).update(secret).digest();
        const hex = hash.toString('hex');
        return [hex, hex.toUpperCase(), hash.toString('base64').replace(/=+$/, ''), hash.toString('base64url')];
      }),
    ),
  );
}

function withoutParts(text: string, secret: string): string {
  let [result, copied] = ['', 0];
  for (let start = 0; start + shortestPart <= text.length; start++) {
    let end = start + shortestPart;
    if (!secret.includes(text.slice(start, end))) continue;
    while (end < text.length && secret.includes(text.slice(start, end + 1))) end++;
    const part = text.slice(start, end);
    // "Forgot password" shares eight letters with "password123".
    if (isUnmistakable(part)) {
      result += text.slice(copied, start) + part.replace(/\S(?:.*\S)?/s, blank);
      copied = end;
    }
    start = end - 1;
  }
  return result + text.slice(copied);
}

/** Fillip cuts a long text between words, and an app cuts one anywhere and adds an ellipsis. */
function withoutCutStart(text: string, secret: string): string {
  const [ending = ''] = /(?:…|\.\.\.)?["”]?$/.exec(text.slice(-4)) ?? [];
  const hasEllipsis = /[….]/.test(ending);
  if (!hasEllipsis && text.length < shortestCutText) return text;
  const end = text.length - ending.length;
  for (let length = Math.min(secret.length - 1, end); length >= 3; length--) {
    const start = secret.slice(0, length);
    const isCutHere = hasEllipsis || /\s/.test(secret.charAt(length));
    if (
      isCutHere &&
      text.endsWith(start, end) &&
      standsAlone(text.slice(0, end), end - length, end) &&
      !isCommon(start)
    )
      return text.slice(0, end - length) + blank + ending;
  }
  return text;
}
