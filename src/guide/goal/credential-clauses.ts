// Turns the words that give an account and a password into clauses.
import { pattern } from '../../context/language/word-lists.js';
import type { Clause } from './clause.js';
import { credentialWords, namesAccount, speaksOfPassword } from './credential-words.js';
import { credentialsIn, type Credentials } from './credentials.js';
import { goalWords } from './goal-words.js';
import { hasIntent, leadingVerb, verbWords, type Intent } from './verbs.js';

type Unmask = (text: string) => string;
type ReadPlain = (text: string) => Clause;

/** With any other verb, "sign in" is the name of something to press, to look for or to check. */
const maySignIn: (Intent | undefined)[] = ['sign-in', 'use', 'get', 'open', 'start', 'type', 'add', undefined];

/** Reads a goal's clauses. Those that give no password are left to `read`. */
export function readClauses(texts: readonly string[], unmask: Unmask, read: ReadPlain): Clause[] {
  const isSignIn = texts.length > 1 && texts.some(text => credentialsOf(text, unmask).isSignIn);
  return regrouped(texts, unmask).flatMap(text =>
    readWithCredentials(text, unmask, read).map(clause => {
      // "Enter kim and swordfish, then tap Sign in" says what they are only in another clause.
      const isUnread =
        hasIntent(leadingVerb(text), 'type', 'use', undefined) &&
        !clause.values.some(({ label }) => label) &&
        !clause.secrets;
      const asSignIn = `${text} ${goalWords.to.first} ${verbWords['sign-in'].first}`;
      const { secrets = [] } = isSignIn && isUnread ? credentialsOf(asSignIn, unmask) : {};
      return secrets.length ? { ...clause, secrets } : clause;
    }),
  );
}

function credentialsOf(text: string, unmask: Unmask): Credentials {
  const verb = leadingVerb(text);
  const isAbout = hasIntent(verb, 'sign-in', 'sign-up', 'unlock') && !credentialWords.looseVerbs.has(verb?.words);
  const isNeutral = hasIntent(verb, ...maySignIn, 'connect', 'sign-up');
  return credentialsIn(text, unmask, isAbout ? 'about' : isNeutral ? 'neutral' : 'other');
}

/** "Log in as kim; the password is swordfish" is one clause, and "log in with swordfish to see my orders" is two. */
function regrouped(texts: readonly string[], unmask: Unmask): string[] {
  const read = (text: string): Credentials => credentialsOf(text, unmask);
  const completes = (signIn: string, aside: string): boolean => {
    const [alone, intent] = [read(signIn), leadingVerb(aside)?.intent];
    if (
      !alone.isSignIn ||
      alone.secrets.length ||
      !hasIntent({ intent }, 'use', 'type', undefined) ||
      read(aside).isSignIn
    )
      return false;
    if (!intent && read(`${signIn}, ${aside}`).values.length > alone.values.length && namesAccount(aside)) return true;
    const isOneWord = intent === 'type' && alone.values.length > 0 && /^\S+ \S+$/.test(aside);
    return (isOneWord || speaksOfPassword(aside)) && read(`${signIn}, ${aside}`).secrets.length > 0;
  };
  const leadsUpTo = (signIn: string, aside: string): boolean => {
    const [alone, both] = [read(signIn), read(`${signIn}, ${aside}`)];
    return !leadingVerb(aside) && alone.isSignIn && both.secrets.length > 0 && both.values.length > alone.values.length;
  };
  const { verbHeads, verbTails, notAccounts } = credentialWords;
  const aroundAccount = pattern`^(${verbHeads}) (?!${notAccounts}\b)(\S+) (${verbTails})(?= ${goalWords.using} )`;
  const joined: string[] = [];
  for (const written of texts) {
    const text = written
      .replace(/\((\S+ ?\/ ?\S+)\)$/, (whole, pair: string) =>
        read(written).isSignIn ? `${goalWords.with.first} ${pair}` : whole,
      )
      .replace(aroundAccount, `$1 $3 ${goalWords.as.first} $2`);
    const last = joined.at(-1);
    if (last !== undefined && completes(last, text)) joined.splice(-1, 1, `${last}, ${text}`);
    else if (last !== undefined && leadsUpTo(text, last)) joined.splice(-1, 1, `${text}, ${last}`);
    else joined.push(text);
  }
  return joined.flatMap(text => {
    const [, first = '', purpose = ''] = pattern`^(.+) ${goalWords.to} (.+)$`.exec(text) ?? [];
    const isApart =
      leadingVerb(purpose)?.rest && !read(purpose).isSignIn && read(first).isSignIn && read(first).secrets.length;
    return isApart ? [first, purpose] : [text];
  });
}

function readWithCredentials(text: string, unmask: Unmask, read: ReadPlain): Clause[] {
  const clause = read(text);
  const { isSignIn, values, secrets, start } = credentialsOf(text, unmask);
  if (!secrets.length) return [clause];
  const given = { says: clause.says, values, secrets, rest: clause.rest, object: '', refersBack: false };
  // "Register as kim with kim@example.org" gives no password.
  const isAddress = secrets.every(secret => /^\S+@\S+\.\p{L}+$/u.test(secret)) && !speaksOfPassword(text);
  if (clause.intent === 'sign-up' && isAddress) return [clause];
  if (clause.intent === 'sign-up' && !clause.values.some(({ label }) => label))
    return [{ ...given, intent: clause.intent, verb: clause.verb }];
  if (isSignIn && hasIntent(leadingVerb(text), ...maySignIn)) {
    // "Open the orders after signing in as kim with swordfish" asks for more than the sign-in.
    const own = read(text.slice(0, start).trim());
    const isMore = hasIntent(own, 'open', 'add', 'start') && own.rest !== '';
    return [{ ...given, intent: 'sign-in', verb: verbWords['sign-in'].first }, ...(isMore ? [own] : [])];
  }
  const isRead = secrets.every(secret => clause.values.some(({ text }) => text === secret) || clause.name === secret);
  if (isRead || !hasIntent(clause, 'unlock', 'connect')) return [{ ...clause, secrets }];
  return [{ ...read(text.slice(0, start).trim()), values, secrets }];
}
