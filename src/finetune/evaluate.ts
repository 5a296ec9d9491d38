import { shapeOf } from '../context/fields/value-shapes.js';
import { dayOf } from '../fill/constraints/calendar.js';
import { meets } from '../fill/constraints/check.js';
import { questionFor, type ModelUse } from '../fill/model-values.js';
import { localeOf } from '../fill/values/locale.js';
import { ModelError } from '../model/errors.js';
import { buildFillPrompt } from '../prompts/fill-prompt.js';
import { UnavailableError } from '../support/errors.js';
import { fixedToday, type Pair } from './pair.js';

/** Counts of pairs. */
export interface Score {
  pairs: number;
  answered: number;
  rightKind: number;
  constraintsMet: number;
  exact: number;
  /** Those whose answer is a person's own, and so not made by the rules. Only they count for `exact`. */
  recorded: number;
}

export function scoreOf(pairs: readonly Pair[], values: readonly (string | undefined)[]): Score {
  const count = (test: (value: string, pair: Pair) => boolean): number =>
    pairs.filter((pair, at) => values[at] && test(values[at], pair)).length;
  const isRecorded = (pair: Pair): boolean => !pair.isReplaced && pair.case !== 'accepted';
  const today = dayOf(fixedToday);
  return {
    pairs: pairs.length,
    answered: count(() => true),
    rightKind: count((value, { answer }) => kindOfValue(value) === kindOfValue(answer)),
    constraintsMet: count((value, { constraints, form }) =>
      meets(value, constraints, { today, dateFormat: localeOf(form.language).dateFormat }),
    ),
    exact: count((value, pair) => isRecorded(pair) && value.toLowerCase() === pair.answer.toLowerCase()),
    recorded: pairs.filter(isRecorded).length,
  };
}

/** What can be told without a judge: an address, a date, a number, or words. */
function kindOfValue(value: string): string {
  const shape = shapeOf(value)?.type;
  if (shape === 'amount' || shape === 'percent') return 'number';
  return shape ?? (/\p{L}/u.test(value) ? 'words' : 'signs');
}

/** The model's value, asked for and read as the daemon does. Undefined if its reply holds none. */
export async function valueFrom(
  use: ModelUse,
  pair: Pair,
  seed: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  const prompt = await buildFillPrompt(pair.form, await use.examples?.(pair.form));
  const { request, read } = questionFor(prompt, pair.form, use.form, seed);
  try {
    // A useless reply is the model's score, and must not pause it as it would in the daemon.
    const { value } = await use.model.ask(request, reply => read(reply) ?? [], signal);
    return value.find(one => one !== undefined);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    // After three failures in a row the model is paused, which ends the scoring.
    if (/unusable|cut-off|empty|timeout/.test(error.code)) return undefined;
    throw new UnavailableError(`The model cannot be scored: ${error.message}.`, {
      code: error.code,
      remedy: 'Check it with `fillip doctor`. For a slow one, raise --deadline-ms.',
    });
  }
}
