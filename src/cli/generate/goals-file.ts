import { maxGoalLength } from '../../guide/logic.js';
import { decodeText, looksBinary } from '../../support/decode-text.js';
import { InputError, LimitError } from '../../support/errors.js';
import { readUserFile } from '../../support/files.js';

const [maxBytes, maxGoals] = [2 ** 20, 200];

export interface ListedGoal {
  text: string;
  /** From 1. */
  line: number;
}

/** A goal on each line. Only a whole line is a comment, since a password or a tag may hold a `#`. */
export function readGoals(path: string): ListedGoal[] {
  const content = decodeText(readUserFile(path, maxBytes));
  const remedy = 'Give a plain text file with a goal on each line, such as: add a to-do and remove it';
  if (looksBinary(content)) throw new InputError(`${path} is not a text file.`, { code: 'invalid-file', remedy });
  const goals = content
    .split(/\r\n?|\n/)
    .map((text, at) => ({ text: text.trim(), line: at + 1 }))
    .filter(({ text }) => text && !text.startsWith('#'));
  if (!goals.length) throw new InputError(`${path} holds no goal.`, { code: 'invalid-file', remedy });
  if (goals.length > maxGoals)
    throw new LimitError(`${path} holds ${goals.length} goals, and the limit is ${maxGoals}.`, {
      code: 'too-many-goals',
      remedy: 'Split it into several files.',
    });
  const long = goals.find(({ text }) => text.length > maxGoalLength);
  if (long)
    throw new LimitError(`${path}:${long.line}: a goal may be up to ${maxGoalLength} characters long.`, {
      code: 'goal-too-long',
      remedy: 'Make several goals of it, a line each.',
    });
  return goals;
}
