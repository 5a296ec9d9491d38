import { findPassage, findPermission } from '../../src/context/flow/obstacles.js';
import type { Form } from '../../src/context/forms/form.js';
import { dayOf } from '../../src/fill/constraints/calendar.js';
import { captionOf, type Snapshot } from '../../src/guide/concretize/snapshot.js';
import type { Check } from '../../src/policy/findings.js';
import { goalPolicy } from '../../src/policy/goal/goal.js';
import { Look } from '../../src/policy/goal/look.js';
import { afterOthers, type Interaction } from './others.js';
import type { GoalChoice, GoalState } from '../../src/policy/goal/state.js';
import type { AdviserOptions } from '../../src/rank/model/adviser.js';
import { isWithin, type Widget } from '../../src/screen/screen.js';
import { maskOf } from '../../src/session/goal/mask.js';
import { afterChoice, stepGoal, type Advisers, type GoalStep } from '../../src/session/goal/step.js';
import type { Question } from '../weights/fit.js';
import { patience } from './bench-guide.js';

const calendar = { today: dayOf(new Date(2024, 0, 1)), dateFormat: 'MM/DD/YYYY' };

/** What the guide wants done on a screen: one interaction, or those of a form. None if it ends, or only scrolls. */
export interface Proposal {
  interactions: Interaction[];
  checks: Check[];
  isOver: boolean;
  why: string;
  /** Where the guide stands if it is obeyed. */
  after: GoalState;
  seen: GoalState;
  /** All that it could have done, the best first. */
  ranked: GoalChoice[];
  /** The step that types into each field. */
  edits: Map<Interaction, number>;
}

/** Shows recorded screens to the step chooser, and tells it what the recording did where that was something else. */
export class Follower {
  #state: GoalState;
  readonly #advisers: Advisers;
  #filled = new Set<string>();
  /** A form that the recording sent with fields left out, and where the guide stood before it. */
  #halfFilled: { id: string; before: GoalState; isTyped: boolean } | undefined;
  #last: GoalStep | undefined;

  constructor(start: GoalState, model?: AdviserOptions) {
    this.#state = start;
    this.#advisers = { model: model && { ...model, mask: maskOf('', start, String) } };
  }

  async propose(snapshot: Snapshot): Promise<Proposal> {
    // As in a session, a form that comes back has not made its steps, unless what was typed has gone into the app.
    const { id, before, isTyped } = this.#halfFilled ?? {};
    const form = snapshot.context.forms.find(form => form.id === id);
    const texts = Object.values(before?.work.steps?.typed ?? {});
    if (before && form && (!isTyped || form.fields.some(({ value }) => texts.includes(value)))) this.#state = before;
    this.#halfFilled = this.#last = undefined;
    const proposal: Proposal = {
      interactions: [],
      checks: [],
      isOver: false,
      why: 'obstacle',
      ranked: [],
      edits: new Map(),
      after: this.#state,
      seen: this.#state,
    };
    const obstacle = findPermission(snapshot.context) ?? findPassage(snapshot.context);
    if (obstacle?.exit) return { ...proposal, interactions: [{ action: 'click', widget: obstacle.exit.widget }] };

    // A recording cannot be waited for or scrolled, so the policy gets the same screen again.
    const screen = { snapshot, toasts: [], calendar, mayFill: ({ id }: Form) => !this.#filled.has(id) };
    for (let tries = 1; ; tries++) {
      const { seen, ranked } = (this.#last = await stepGoal(proposal.after, screen, this.#advisers, patience()));
      const choice = ranked[0] as GoalChoice;
      proposal.checks.push(...(seen.checks ?? []));
      proposal.after = afterAll(seen, choice);
      if (tries === 4 || !isIdle(choice))
        return {
          ...proposal,
          ...interactionsOf(choice),
          ranked,
          seen,
          isOver: hasNoStepLeft(choice, seen),
          why: choice.reason,
        };
    }
  }

  /** All of the proposal was done. `done` has the texts that the recording typed. */
  obey({ after, edits, interactions }: Proposal, done: readonly Interaction[], snapshot: Snapshot): void {
    const before = this.#last?.seen ?? this.#state;
    const typed = [...edits].flatMap(([{ widget }, step]) => {
      const text = done.find(
        interaction => interaction.widget?.resourceId === widget?.resourceId && interaction.text,
      )?.text;
      return text ? [[step, text] as const] : [];
    });
    this.#state = withTyped(after, Object.fromEntries(typed));
    const form = snapshot.context.forms.find(({ fields }) =>
      fields.some(({ widget }) => widget === interactions[0]?.widget),
    );
    if (!form || interactions[0]?.action !== 'edit') return;
    const typings = (all: readonly Interaction[]): number => all.filter(({ action }) => action === 'edit').length;
    if (typings(done) < typings(interactions))
      this.#halfFilled = {
        id: form.id,
        before: withTyped(before, Object.fromEntries(typed)),
        isTyped: typings(done) > 0,
      };
    else if (done.length > 1) this.#filled = new Set([form.id]);
  }

  overrule(interaction: Interaction, snapshot: Snapshot): void {
    const { seen = this.#state, ranked = [] } = this.#last ?? {};
    if (this.#state.work.steps) return void (this.#state = afterOthers(this.#state, interaction, snapshot));
    // The candidate that is the recorded press says what that does to the goal. A form is sent by its button.
    const { widget } = interaction;
    const isIt = (other: Widget | undefined): boolean =>
      other && widget ? isWithin(other, widget) || isWithin(widget, other) : false;
    const same = ranked.find(({ form, target, action }) =>
      interaction.action === 'back'
        ? action.type === 'back'
        : interaction.action === 'click' && isIt(form ? form.submit?.widget : target?.widget),
    );
    const caption = snapshot.widgets.filter(one => one.widget === widget).map(captionOf);
    const going = seen.phase.name === 'over' ? this.#state : seen;
    const move = { key: `other ${caption.join()}`, captions: caption, place: snapshot.place, digest: snapshot.digest };
    if (interaction.action === 'edit') this.#state = going;
    else if (same && going === seen) this.#state = afterAll(seen, same);
    else if (going.phase.name === 'over') this.#state = going;
    else {
      // As with a model's move, what the rules would not press to look around is taken for the act.
      const act = new Look(going, { snapshot, toasts: [], calendar, mayFill: () => true }).actOf(
        caption.join(),
        move.key,
      );
      this.#state = goalPolicy.note({ ...going, move, phase: { name: 'seeking' } }, { type: 'acted', act });
    }
  }
}

/** A form is taken to be accepted. */
function afterAll(seen: GoalState, choice: GoalChoice): GoalState {
  return goalPolicy.note(afterChoice(seen, choice), {
    type: 'form-ended',
    form: '',
    result: 'accepted',
    why: '',
    texts: {},
  });
}

function withTyped(state: GoalState, typed: Record<number, string>): GoalState {
  const { steps } = state.work;
  return steps
    ? { ...state, work: { ...state.work, steps: { ...steps, typed: { ...steps.typed, ...typed } } } }
    : state;
}

/** A recording ends with its last step, so what would follow only to look for evidence is no step. */
function hasNoStepLeft({ end, isOwn, form }: GoalChoice, { work, met, tasks }: GoalState): boolean {
  if (end) return end.isReached || end.isUnconfirmed === true;
  return work.act !== undefined && !work.steps && !work.isUnsaved && met.length === tasks.length - 1 && !isOwn && !form;
}

/** The candidates of a proposal, each rewarded if it is what the recording did. */
export function rewarded(
  { ranked, seen }: Proposal,
  isRight: (made: Pick<Proposal, 'interactions' | 'isOver'>) => boolean,
): Question['candidates'] {
  return ranked
    .filter(choice => !isIdle(choice))
    .map(choice => ({
      features: choice.features,
      reward: Number(isRight({ ...interactionsOf(choice), isOver: hasNoStepLeft(choice, seen) })),
    }));
}

function isIdle({ action, way }: GoalChoice): boolean {
  return action.type === 'wait' || (action.type === 'swipe' && !way);
}

function interactionsOf(choice: GoalChoice): Pick<Proposal, 'interactions' | 'edits'> {
  const { form, order, did, way, target, action } = choice;
  const edits = new Map<Interaction, number>();
  if (way) return { interactions: [{ action: way.action, widget: target?.widget, text: way.value }], edits };
  if (!form) {
    const opened =
      action.type === 'tap' || action.type === 'long-tap'
        ? ({ action: action.type === 'tap' ? 'click' : 'long-press', widget: target?.widget } as const)
        : undefined;
    return { interactions: opened ? [opened] : action.type === 'back' ? [{ action: 'back' }] : [], edits };
  }
  const named = did.flatMap(event => (event.type === 'began-steps' ? event.fields : []));
  // A form is filled whole: each field that a step names, and each that is empty.
  const typing = form.fields.flatMap(({ id, widget, value }): Interaction[] => {
    const edit = order?.fields.find(({ field }) => field === id);
    const step = named.find(({ field }) => field === id)?.step;
    const interaction: Interaction = { action: 'edit', widget, text: edit?.value };
    if (step !== undefined) edits.set(interaction, step);
    return (edit ? edit.value !== value : !value) ? [interaction] : [];
  });
  const submit: Interaction = form.submit ? { action: 'click', widget: form.submit.widget } : { action: 'enter' };
  return { interactions: [...typing, submit], edits };
}
