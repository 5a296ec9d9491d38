import { digest } from '../support/hash.js';
import type { DropReason, Pair } from './pair.js';
import { noTyping, type Typing } from './typing.js';

/** A text that a field showed. */
export interface Sighting {
  /** Names the field within its app. */
  field: string;
  /** Tells the text from the field's others, and is too short to give a secret away. */
  mark: string;
}

export interface Candidate extends Pair {
  /** For filled content, which other screens may show to be a placeholder. */
  sighting?: (Sighting & { doubt: (typeof doubts)[number] }) | undefined;
}

/** With `refuted`, the text read like a placeholder, and the field's other screens show that it is none. */
export const doubts = ['none', 'words', 'unsure', 'refuted'] as const;

/** A field that seemed empty, and the mark of the text that it showed. */
export interface Question extends Sighting, Omit<Pair, 'case' | 'answer' | 'isReplaced'> {
  /** That text, if it would do as an answer. */
  text?: string | undefined;
}

/** What some files hold, as plain data. */
export interface Findings {
  files: number;
  broken: { name: string; why: string }[];
  candidates: Candidate[];
  dropped: Partial<Record<DropReason, number>>;
  /** By field and mark: on how many screens it was seen. */
  sightings: Record<string, Record<string, number>>;
  /** Shards of the last release have neither of these. */
  typing?: Typing | undefined;
  questions?: Question[] | undefined;
}

/** A field that was seen empty has this mark, and a text that is known to be a placeholder has it in front. */
export const emptyMark = '-';

export function fieldKeyOf(packageName: string, idOrPlace: string | readonly unknown[]): string {
  return digest(packageName, idOrPlace);
}

export function markOf(text: string): string {
  return digest(text).slice(0, 4);
}

/** Adds findings up. The sum does not depend on their order, so neither threads nor shards change a dataset. */
export class Harvest {
  readonly typing = noTyping();
  private files = 0;
  private readonly broken: Findings['broken'] = [];
  private readonly candidates = new Map<string, Candidate>();
  private readonly questions = new Map<string, Question>();
  private readonly dropped: Findings['dropped'] = {};
  private readonly sightings = bareRecord<Record<string, number>>();

  add({ files, broken, candidates, dropped, sightings, typing = noTyping(), questions = [] }: Findings): void {
    this.files += files;
    for (const event of typing.events) this.typing.events.push(event);
    for (const tap of typing.taps) this.typing.taps.push(tap);
    for (const state of typing.states) this.typing.states.push(state);
    for (const file of broken) this.broken.push(file);
    for (const candidate of candidates) this.offer(candidate);
    for (const question of questions) this.ask(question);
    for (const [reason, count] of Object.entries(dropped)) this.drop(reason as DropReason, count);
    for (const [field, marks] of Object.entries(sightings))
      for (const [mark, count] of Object.entries(marks)) this.see({ field, mark }, count);
  }

  count(name: string, why?: string): void {
    this.files++;
    if (why !== undefined) this.broken.push({ name, why });
  }

  offer(candidate: Candidate): void {
    const [asked] = candidate.form.fields;
    const key = digest(
      candidate.app,
      asked?.widget || asked?.id,
      candidate.case === 'repair',
      // An empty field is asked about once on each page.
      candidate.case === 'empty'
        ? [candidate.form.title ?? candidate.form.activityName]
        : candidate.answer.toLowerCase(),
    );
    const known = this.candidates.get(key);
    if (known) this.drop('duplicate');
    if (!known || compareCandidates(candidate, known) < 0) this.candidates.set(key, candidate);
  }

  ask(question: Question): void {
    const key = digest(question.field, question.mark, question.form.activityName);
    const known = this.questions.get(key);
    if (!known || compareCandidates(question, known) < 0) this.questions.set(key, question);
  }

  drop(reason: DropReason, count = 1): void {
    this.dropped[reason] = (this.dropped[reason] ?? 0) + count;
  }

  see({ field, mark }: Sighting, count = 1): void {
    const marks = (this.sightings[field] ??= bareRecord<number>());
    marks[mark] = (marks[mark] ?? 0) + count;
  }

  findings(): Findings {
    const { files, dropped, sightings, typing } = this;
    const broken = this.broken.toSorted((a, b) => compare(a.name, b.name) || compare(a.why, b.why));
    const candidates = [...this.candidates.values()].sort(compareCandidates);
    const questions = [...this.questions.values()].sort(compareCandidates);
    return { files, broken, candidates, dropped, sightings, typing, questions };
  }
}

/** Its keys come from files, and so may be `__proto__`. */
function bareRecord<T>(): Record<string, T> {
  return Object.create(null) as Record<string, T>;
}

function compareCandidates(a: { source: string }, b: { source: string }): number {
  return compare(a.source, b.source) || compare(JSON.stringify(a), JSON.stringify(b));
}

/** By code unit, as `localeCompare` differs between machines. */
export function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
