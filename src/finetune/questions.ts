// Where a dump has no hints, a field's name is its text, and is gone once it is filled. Another screen may show it empty.
import { isPersonalType } from './extract/privacy.js';
import { compare, emptyMark, type Candidate, type Findings, type Question } from './findings.js';
import { typedKeyOf } from './typing.js';

/**
 * The candidates, each with the prompt of its field while that was empty, if it was seen so. A text that read like a
 * placeholder is an answer too, if it was seen being typed, or asks for nothing and is rarer than the field's usual one.
 */
export function withQuestions({ candidates, questions = [], sightings }: Findings, typed: Set<string>): Candidate[] {
  const isTyped = ({ field, mark }: Question): boolean => typed.has(typedKeyOf(field, mark));
  const timesOf = ({ field, mark }: Question): number => sightings[field]?.[emptyMark + mark] ?? 0;
  const keyOf = (field: string, { form }: Candidate | Question): string => `${field} ${form.activityName}`;
  const usual = new Map<string, Question>();
  for (const one of questions.toSorted((a, b) => timesOf(a) - timesOf(b) || compare(a.mark, b.mark)))
    // A text that was seen once, and asks for nothing, may itself be somebody's entry.
    if (!isTyped(one) && (one.text === undefined || timesOf(one) > 1)) usual.set(keyOf(one.field, one), one);

  const mistaken = questions.flatMap((one): Candidate[] => {
    const { field, mark, text, ...pair } = one;
    const question = usual.get(keyOf(field, one));
    if (!question || text === undefined || !(isTyped(one) || timesOf(one) < timesOf(question))) return [];
    return [
      { ...pair, case: 'filled-content', answer: text, isReplaced: false, sighting: { field, mark, doubt: 'refuted' } },
    ];
  });
  const entries = new Set(mistaken.map(({ app, answer }) => `${app} ${answer}`));
  const isMisnamed = (one: Candidate): boolean =>
    one.case === 'empty' && entries.has(`${one.app} ${one.form.fields[0]?.widget}`);
  return [...candidates.filter(one => !isMisnamed(one)), ...mistaken].map(candidate => {
    const question = candidate.sighting && usual.get(keyOf(candidate.sighting.field, candidate));
    if (!question) return candidate;
    // Only now may the field turn out to ask for a personal detail.
    const { form, type, constraints, byRules } = question;
    const isReplaced = candidate.isReplaced || isPersonalType(type);
    const answer = isPersonalType(type) ? byRules : candidate.answer;
    return { ...candidate, form, type, constraints, byRules, answer, isReplaced };
  });
}
