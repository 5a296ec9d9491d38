// A goal may give a password. It goes into its `edit` step, and into no summary, note or prompt.
import { isUnmistakable } from '../../fill/masking/words.js';
import { escapePattern } from '../../support/text.js';
import { standsAlone } from '../../support/word-edges.js';
import { goalWords } from '../goal/goal-words.js';
import { taskWords } from '../goal/task-words.js';
import { hasIntent } from '../goal/verbs.js';
import type { LogicStep } from '../logic.js';
import type { Clause } from '../goal/clauses.js';
import { isOpenField, isSecretField } from './reduce.js';
import { pattern } from '../../context/language/word-lists.js';

export function secretsOf(clauses: readonly Clause[]): string[] {
  return clauses.flatMap(clause => [
    ...valuesOf(clause).flatMap(({ text, label }) => (isSecretField({ label }) ? text : [])),
    ...(clause.secrets ?? []),
  ]);
}

/** Values for a field whose name does not say what it takes. Only the screen can tell whether they are secrets. */
export function doubtfulIn(clauses: readonly Clause[]): string[] {
  // "Set up a profile" makes one, and a filter's value is a choice on the screen.
  const isMaking = ({ verb, rest }: Clause): boolean =>
    taskWords.making.has(verb) && goalWords.indefinite.openingOf(rest) !== undefined;
  const given = clauses
    .filter(clause => !hasIntent(clause, 'sort') && !taskWords.filterField.has(clause.verb))
    .flatMap(clause =>
      hasIntent(clause, 'type', 'unlock', 'connect', 'use') || (hasIntent(clause, 'change') && !isMaking(clause))
        ? valuesOf(clause)
        : clause.values.flatMap(({ text, label }) =>
            label && !goalWords.links.has(label.split(' ').at(-1)) ? { text, label } : [],
          ),
    );
  const isMeasure = (text: string): boolean => /^(?:\d{1,2}|\d{1,3}(?:[.,]\d+)?(?: \p{L}+){1,2})$/u.test(text);
  // "So that he can edit it" was only misread as a value.
  const isClause = (text: string): boolean =>
    pattern`^${goalWords.subjectPronouns} \S+ `.test(text) && !clauses.some(({ quotes }) => quotes?.includes(text));
  return given
    .filter(({ label, text }) => !isOpenField({ label }) && !isMeasure(text) && !isClause(text))
    .map(({ text }) => text);
}

/** The values in a logic whose fields may turn out to be secret. */
export function doubtfulOf(steps: readonly LogicStep[]): string[] {
  return steps.flatMap(({ ways }) =>
    ways.some(({ widget }) => isOpenField(widget)) ? [] : ways.flatMap(({ value }) => value || []),
  );
}

function valuesOf({ intent, values, name, object, place }: Clause): { text: string; label: string }[] {
  const subject = intent === 'sign-in' ? '' : `${object} ${place ?? ''}`;
  return [...values, ...(name === undefined ? [] : [{ text: name, label: undefined }])]
    .filter(({ text }) => text)
    .map(({ text, label }) => ({ text, label: label ?? subject }));
}

/** Each secret gets a mask of its own, so that a model can say where it goes. */
export function hiderOf(secrets: readonly string[]): (text: string) => string {
  return replacerOf([...new Set(secrets)].map((secret, at) => [secret, '*'.repeat(3 + at)]));
}

/** Replaces the parts of a goal that are known to be secrets, however short or common, and leaves longer words whole. */
export function replacerOf(
  standIns: readonly (readonly [secret: string, standIn: string])[],
): (text: string) => string {
  const sought = standIns.filter(([secret]) => secret.trim()).sort(([a], [b]) => b.length - a.length);
  if (!sought.length) return text => text;
  // Reading a goal merges its spaces and drops its quotation marks.
  const spelt = (secret: string): string =>
    Array.from(secret.replace(/\s+/g, ' '), one => (one === ' ' ? '\\s+' : escapePattern(one))).join('["\'“”‘’`]?');
  const pattern = new RegExp(`‹[^‹›]*›|${sought.map(([secret]) => `(${spelt(secret)})`).join('|')}`, 'g');
  return text =>
    text.replace(pattern, (found: string, ...rest: unknown[]) => {
      const [secret, standIn] = sought[rest.slice(0, sought.length).findIndex(Boolean)] ?? [];
      const start = rest[sought.length] as number;
      const isMeant = secret && (isUnmistakable(secret) || standsAlone(text, start, start + found.length));
      return isMeant && standIn ? standIn : found;
    });
}
