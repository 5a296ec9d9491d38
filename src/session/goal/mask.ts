import { stringifyWith } from '../../fill/masking/properties.js';
import { isSecretField } from '../../guide/abstraction/reduce.js';
import { doubtfulIn, doubtfulOf, hiderOf, replacerOf, secretsOf } from '../../guide/abstraction/secrets.js';
import { clausesOf } from '../../guide/goal/clauses.js';
import type { GoalState } from '../../policy/goal/state.js';
import { looksLikePassword, speaksOfPassword } from '../../guide/goal/credential-words.js';
import { holdsReference } from '../../support/references.js';
import { textKeyOf } from '../../support/hash.js';

/** Keeps the user's values out of a question, and those of the goal's that may turn out to be secrets. */
export interface Mask {
  /** The goal as the user wrote it, less its passwords. Empty where a logic or a usage leads. */
  goal: string;
  /** The goal's passwords, by what stands for each. */
  secrets: ReadonlyMap<string, string>;
  hide: <Question>(question: Question) => Question;
  /** Puts the goal's values back where the model has named them. */
  show: <Reply>(reply: Reply) => Reply;
}

export function maskOf(text: string, { tasks, work, seen }: GoalState, redact: (text: string) => string): Mask {
  const secrets = secretsOf(clausesOf(text));
  const hide = (own: string): string => hiderOf(secrets)(redact(own));
  // What reading has dropped from a goal was not searched for passwords.
  const isDelicate = speaksOfPassword(text);
  const goal = hide(isDelicate ? tasks.map(({ says }) => says).join('; ') : text);
  const unread = isDelicate
    ? goal.split(/[\s,;"]+/).filter(word => looksLikePassword(word) && !holdsReference(word))
    : [];
  const given = [...tasks.map(({ says }) => says), goal].flatMap(says => doubtfulIn(clausesOf(says)));
  const doubtful = [...new Set([...given, ...unread, ...doubtfulOf(work.steps?.logic.steps ?? [])])];
  // What the app itself shows outside its fields, such as an option, is no secret.
  const pairs = doubtful
    .map((own, at) => [own, `‹value-${at + 1}›`] as const)
    .filter(([own]) => unread.includes(own) || !seen?.includes(textKeyOf(own.toLowerCase())));
  const own = tasks.flatMap(({ values }) =>
    values.flatMap(({ label, text }) =>
      text && redact(text) !== text && !isSecretField({ label }) ? [[text, redact(text)] as const] : [],
    ),
  );
  const withhold = replacerOf(pairs);
  const changed = <T>(content: T, change: (text: string) => string): T =>
    JSON.parse(stringifyWith(content, change)) as T;
  return {
    goal,
    secrets: new Map(secrets.map(secret => [hide(secret), secret])),
    hide: question => changed(question, text => withhold(redact(text))),
    show: reply =>
      changed(reply, text =>
        [...pairs, ...own].reduce((whole, [value, mask]) => whole.replaceAll(mask, () => value), text),
      ),
  };
}
