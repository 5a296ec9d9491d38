import { meets } from '../constraints/check.js';
import { mergeAll, type Constraints } from '../constraints/constraints.js';
import { readBounds } from './bounds.js';
import { readClasses } from './classes.js';
import { splitClauses, type Clause, type Rule, type Subject } from './clauses.js';
import { lexiconOf } from './lexicon.js';
import { readLiterals } from './literals.js';
import { readNamedRules } from './named-rules.js';
import { findQuantities } from './quantities.js';
import { normalizeMessage, tokenize } from './tokens.js';

/** The constraints that a text states: a hint, the advice under a field, or a complaint about its value. */
export function readRules(text: string, language: string, subject: Subject): Constraints {
  const message = normalizeMessage(text);
  const lexicon = lexiconOf(language);
  const clauses = splitClauses(tokenize(message, lexicon, subject.calendar.dateFormat), lexicon.verbs);
  return chooseReadings(
    clauses.flatMap(clause => rulesIn(clause, message, subject)),
    subject,
  );
}

function rulesIn(clause: Clause, message: string, subject: Subject): Rule[] {
  const literals = readLiterals(clause, message, subject);
  const spelledOut = literals
    .flatMap(({ reading }) =>
      [reading.example, reading.prefixes, reading.notPrefixes, reading.suffixes, reading.choices].flat(),
    )
    .join(' ');
  // The digits of an example or a prefix are not bounds.
  const quantities = findQuantities(clause).filter(({ token, unit }) => unit ?? !spelledOut.includes(token.text));
  if (literals.some(({ reading }) => reading.mask)) return literals;
  return [
    ...readBounds(clause, quantities, subject),
    ...readClasses(clause, quantities, subject),
    ...readNamedRules(clause, quantities.length > 0, subject),
    ...literals,
  ];
}

/** A complaint must rule out the value that it complains of. If ours does not, we have read it the wrong way round. */
function chooseReadings(rules: readonly Rule[], { refused, calendar }: Subject): Constraints {
  const explains = (constraints: Constraints | undefined): boolean =>
    Boolean(refused && constraints && !meets(refused, constraints, calendar));
  const isExplained = !refused || rules.some(({ reading }) => explains(reading));
  const mayFlip = !isExplained && rules.filter(({ opposite }) => opposite).length <= 2;
  return mergeAll(
    rules.map(({ reading, opposite }) => (mayFlip && opposite && explains(opposite) ? opposite : reading)),
  );
}
