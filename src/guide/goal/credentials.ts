// Finds an account and its password in a clause, however it is worded. In doubt it takes too many words for the
// password: that only fails a sign-in, while taking too few would store a part of the password.
import { credentialWords, isQuality, looksLikePassword, tokensOf, type Role, type Token } from './credential-words.js';
import type { GoalValue } from './goal-values.js';

export interface Credentials {
  /** The clause speaks of signing in, in English. */
  isSignIn: boolean;
  values: GoalValue[];
  /** What must be kept secret, whether or not it is typed. */
  secrets: string[];
  /** Where the words about them start. */
  start: number;
}

export type Verb = 'about' | 'neutral' | 'other';

/** A row of words that are in none of the lists, and so may be a value. */
interface Run {
  words: Token[];
  /** The listed words before the run and after it, as far as the neighbouring runs. Fillers are left out. */
  lead: Token[];
  trail: Token[];
  /** The field that the clause names for it. */
  name?: Token | undefined;
}

type Found = GoalValue & { isSecret: boolean };

const secretNames: Role[] = ['password', 'otherSecret'];
const names: Role[] = [...secretNames, 'account', 'label'];
const isOf = (token: Token | undefined, ...roles: Role[]): boolean => token !== undefined && roles.includes(token.role);

/* eslint-disable fillip/no-words -- These match the names of the tokens' roles, and not a goal's words. */
/** The shapes that give an account and a password whatever the verb: "log in as kim with x", "use kim and x to get in". */
const givesBoth = /\b(?:(?:as|signIn place)(?: word)+ with|with word and) word/;
const givesOne = /signIn (?:with|is) word|with signIn word|password word/;
/* eslint-enable fillip/no-words */

/**
 * `unmask` gives a quotation back. `verb` says how likely the clause is to give a password: a plain word is taken for one
 * if the verb is `about` them, in a telling place if it is `neutral`, and only where the clause says so if it is `other`.
 */
export function credentialsIn(clause: string, unmask: (text: string) => string, verb: Verb): Credentials {
  const tokens = tokensOf(clause);
  const reader = new CredentialReader(clause, tokens, unmask, verb);
  return { isSignIn: tokens.some(token => isOf(token, 'signIn')), ...reader.read() };
}

class CredentialReader {
  private readonly runs: Run[];
  /** The clause gives credentials, so that its values need no names. */
  private readonly hasCue: boolean;
  /** "The password is x" here gives a password. In another clause it could be a text to check or to search for. */
  private readonly mayImply: boolean;

  constructor(
    private readonly clause: string,
    private readonly tokens: readonly Token[],
    private readonly unmask: (text: string) => string,
    private readonly verb: Verb,
  ) {
    const marked = withNamesAsValues(tokens);
    const shape = marked.flatMap(({ role }) => (role === 'filler' ? [] : role)).join(' ');
    this.runs = runsOf(marked);
    const isTelling =
      givesBoth.test(shape) ||
      (verb === 'neutral' && (givesOne.test(shape) || this.runs.some(run => this.seemsPassword(run))));
    this.hasCue = marked.some(token => isOf(token, 'signIn', 'entry')) && (verb === 'about' || isTelling);
    this.mayImply = this.hasCue || verb !== 'other';
    this.nameRuns();
  }

  read(): Omit<Credentials, 'isSignIn'> {
    const named = this.runs.filter(({ name }) => name);
    const hasSecret = named.some(({ name }) => isOf(name, ...secretNames));
    const account = named.find(({ name }) => isOf(name, 'account')) ?? this.unnamedAccount(hasSecret);
    const implied = hasSecret ? undefined : this.impliedPassword(account);
    const pair = account && !hasSecret && !implied && this.hasCue ? this.pairIn(account) : undefined;

    const found = this.runs.flatMap((run): Found[] => {
      if (run === account) return pair ?? [{ text: this.textOf(run.words), isSecret: false }];
      if (run === implied || isOf(run.name, ...secretNames)) {
        const label = run.name?.role === 'otherSecret' ? run.name.text : 'password';
        return [{ label, text: this.secretFrom(run, account), isSecret: true }];
      }
      return run.name ? [{ label: run.name.text, text: this.textOf(run.words), isSecret: false }] : [];
    });
    const values = found.map(({ label, text }) => ({ ...(label && { label }), text }));
    const secrets = found.filter(({ isSecret }) => isSecret).map(({ text }) => text);
    const first = this.runs.find(run => run === account || run === implied || run.name);
    return { values, secrets: [...secrets, ...this.strays(values)], start: this.startBefore(first) };
  }

  /**
   * Where the part about credentials starts: at the words for signing in if they come first, or else at the words that
   * introduce the first value.
   */
  private startBefore(first: Run | undefined): number {
    const earlier = this.tokens.filter(({ start }) => start < (first?.words[0]?.start ?? 0));
    const cue = earlier.findIndex(token => isOf(token, 'signIn'));
    if (cue >= 0) return earlier.slice(0, cue).findLast(({ role }) => role !== 'filler')?.end ?? 0;
    return (first?.lead.find(token => !isOf(token, 'entry')) ?? first?.words[0])?.start ?? 0;
  }

  /** Gives each run the field that is named before or after it, as in "password: x" and "x as the password". */
  private nameRuns(): void {
    let taken: Token | undefined;
    for (const [at, run] of this.runs.entries()) {
      const isLinked = isOf(run.lead.at(-1), 'is');
      const before = isLinked ? run.lead.findLast(token => !isOf(token, 'is', 'stop')) : run.lead.at(-1);
      const isGiven =
        this.hasCue || this.seemsPassword(run) || (this.mayImply && (isLinked || isOf(run.lead.at(-2), 'with', 'and')));
      const isWidget =
        !isLinked &&
        run.words.length === 1 &&
        isQuality(this.textOf(run.words)) &&
        !isOf(run.lead.at(-2), 'with', 'and');
      if (before !== taken && isOf(before, ...names) && isGiven && !isWidget) run.name = before;

      const [link, after, next] = run.trail;
      const isValueNext = this.runs[at + 1]?.words.some(({ text }) => !isQuality(text)) ?? false;
      const hasOwnValue = isValueNext && (!next || (isOf(next, 'is') && run.trail.length === 3));
      const isFollowed = isOf(link, 'as', 'is', 'place') && isOf(after, ...names) && !hasOwnValue;
      if (isFollowed && this.isOpen(run) && (this.mayImply || this.seemsPassword(run))) taken = run.name = after;
    }
  }

  private unnamedAccount(hasSecret: boolean): Run | undefined {
    const open = this.runs.filter(run => this.isOpen(run));
    const led = (...roles: Role[]): Run | undefined => open.find(({ lead }) => isOf(lead.at(-1), ...roles));
    const address = open.find(({ words }) => /^\S+@\S+\.\p{L}+$/u.test(this.textOf(words)));
    const subject = open.find(({ lead, trail }) => !lead.length && isOf(trail[0], 'signIn') && isOf(trail[1], 'with'));
    const sure = led('as') ?? address ?? (this.verb === 'neutral' ? subject : undefined);
    const first = sure ?? led('with', 'signIn', 'entry', 'is') ?? open.find(({ lead }) => !lead.length);
    if (!first || sure || hasSecret) return first ?? (hasSecret ? led('place', 'stop') : undefined);
    // A value with no other after it is the password: "unlock it with swordfish".
    const isAlone = !open.slice(open.indexOf(first) + 1).some(run => this.mayFollowAccount(run, first));
    return isAlone && !this.pairIn(first) ? undefined : first;
  }

  private impliedPassword(account: Run | undefined): Run | undefined {
    const open = this.runs.filter(run => run !== account && this.isOpen(run));
    const likely = open.find(run => this.seemsPassword(run) && !isOf(run.lead.at(-1), 'place'));
    if (!this.hasCue) return this.mayImply && account && isOf(likely?.lead.at(-1), 'with', 'and') ? likely : undefined;
    const isLed = ({ lead, words }: Run): boolean =>
      // A name with a capital is a provider's: "sign in with Okta".
      isOf(lead.at(-1), 'with') && (account !== undefined || !/^\p{Lu}\p{Ll}+$/u.test(this.textOf(words)));
    const later = account ? open.filter(run => this.runs.indexOf(run) > this.runs.indexOf(account)) : [];
    return later.find(run => this.mayFollowAccount(run, account)) ?? open.find(isLed) ?? likely;
  }

  private mayFollowAccount(run: Run, account: Run | undefined): boolean {
    const link = run.lead.at(-1);
    if (!link || isOf(link, 'with', 'is')) return link !== undefined || this.seemsPassword(run);
    // "Log in as kim and reorder the last meal" goes on with a verb that we do not know.
    const next = this.tokens.find(({ start }) => start > (run.words[0]?.start ?? 0));
    const isOrder = isOf(next, 'filler', 'indefinite') || (run.words.length > 1 && isOf(account?.lead.at(-1), 'as'));
    return isOf(link, 'and', 'stop') && (this.seemsPassword(run) || !isOrder);
  }

  /**
   * Splits an account and a password that are written together: "kim/swordfish", "kim:swordfish" or "login kim
   * swordfish".
   */
  private pairIn({ words, lead }: Run): Found[] | undefined {
    const written = this.textOf(words, String);
    const isSpaced =
      isOf(lead.at(-1), 'signIn', 'as') ||
      /^\S+@/.test(written) ||
      words.slice(1).some(({ text }) => looksLikePassword(text) || this.unmask(text) !== text);
    const [, user, password] = new RegExp(`^([^\\s/:]+)[/:${isSpaced ? ' ' : ''}](?!/) ?(.+)$`).exec(written) ?? [];
    if (!user || !password || isQuality(password) || /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+$/u.test(written))
      return undefined;
    return [
      { text: this.unmask(user), isSecret: false },
      { label: 'password', text: this.unmask(password), isSecret: true },
    ];
  }

  /** A passphrase may contain listed words, as "gone with the wind" does. */
  private secretFrom(run: Run, account: Run | undefined): string {
    const [first] = run.words;
    if (first && this.unmask(first.text) !== first.text) return this.textOf([first]);
    if (this.seemsPassword(run) || run.trail.some(token => token === run.name)) return this.textOf(run.words);
    const words = [...run.words];
    for (const next of this.runs.slice(this.runs.indexOf(run) + 1)) {
      if (next === account || next.name || next.lead.some(token => isOf(token, 'stop', 'signIn', 'entry'))) break;
      words.push(...next.words);
    }
    return this.textOf(words);
  }

  /** Words that look like passwords, although the clause names no field for them, or only a vague one such as "code". */
  private strays(values: readonly GoalValue[]): string[] {
    const isAboutOne = this.hasCue || this.tokens.some(token => isOf(token, 'password'));
    const isStray = (word: string): boolean =>
      !word.includes(' ') &&
      looksLikePassword(word) &&
      // Little else has both a digit and one of these signs.
      (isAboutOne || (this.verb !== 'other' && /\d/.test(word) && /[!#$%&*?@^]/.test(word.slice(1))));
    const placed = values.filter(({ label }) => !credentialWords.vagueLabels.has(label));
    return this.runs
      .filter(({ lead }) => !isOf(lead.at(-1), 'place'))
      .flatMap(({ words }) => words.map(({ text }) => this.unmask(text)))
      .filter(
        word =>
          isStray(word) && !placed.some(({ text, label }) => text.includes(word) || (label && word.endsWith(text))),
      );
  }

  /** Whether a run has no field yet, and reads like a value and not like a description of one. */
  private isOpen(run: Run): boolean {
    const { words, lead, trail } = run;
    const isVague =
      isOf(lead.at(-1), 'indefinite') || words.filter(({ text }) => isQuality(text)).length * 2 >= words.length;
    // In "with the admin account", the word says which account.
    const isAttribute =
      run === this.runs.at(-1) &&
      isOf(trail[0], 'account', 'signIn') &&
      !isOf(lead.at(-1), 'as') &&
      !/[,;.]/.test(this.clause.slice(words.at(-1)?.end));
    return !run.name && (this.seemsPassword(run) || (!isVague && !isAttribute));
  }

  private seemsPassword({ words }: Run): boolean {
    return words.some(({ text }) => looksLikePassword(this.unmask(text)));
  }

  private textOf(words: readonly Token[], unmask = this.unmask): string {
    return unmask(this.clause.slice(words[0]?.start, words.at(-1)?.end));
  }
}

/** In "as user with password secret", the last word of each half is a value. */
function withNamesAsValues(tokens: readonly Token[]): Token[] {
  return tokens.map((token, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const isLast = !after || isOf(after, 'stop', 'with', 'and', 'as');
    const named = isOf(before, 'is') ? tokens[at - 2] : before;
    const isValue =
      isOf(named, ...secretNames) ||
      (isOf(before, 'as') && token.role === 'account' && isOf(after, 'with')) ||
      (isOf(before, 'with') && credentialWords.alsoPasswords.has(token.text));
    return isLast && isValue && isOf(token, ...names) ? { ...token, role: 'word' } : token;
  });
}

function runsOf(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [];
  let between: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.role !== 'word') {
      if (token.role !== 'filler') between.push(token);
    } else if (tokens[at - 1]?.role === 'word') runs.at(-1)?.words.push(token);
    else runs.push({ words: [token], lead: between, trail: (between = []) });
  }
  return runs;
}
