import { findObstacle, findPermission } from '../../src/context/flow/obstacles.js';
import type { Form } from '../../src/context/forms/form.js';
import type { Snapshot } from '../../src/guide/concretize/snapshot.js';
import type { Logic } from '../../src/guide/logic.js';
import type { Check } from '../../src/policy/findings.js';
import { startGoal } from '../../src/policy/goal/events.js';
import { goalPolicy } from '../../src/policy/goal/goal.js';
import { afterOthers, type Interaction } from './others.js';
import type { GoalChoice, GoalState } from '../../src/policy/goal/state.js';
import type { AdviserOptions } from '../../src/rank/model/adviser.js';
import { afterChoice, stepGoal, type Advisers } from '../../src/session/goal/step.js';
import type { Question } from '../weights/fit.js';
import { patience } from './bench-guide.js';

/** What the guide wants done on a screen: one interaction, or those of a form. None if it ends, or only scrolls. */
export interface Proposal {
  interactions: Interaction[];
  checks: Check[];
  isReached: boolean;
  why: string;
  /** Where the guide stands if it is obeyed. */
  after: GoalState;
  /** All that it could have done, the best first. */
  ranked: GoalChoice[];
  /** The step that types into each field. */
  edits: Map<Interaction, number>;
}

/** Shows recorded screens to the step chooser, and tells it what the recording did where that was something else. */
export class Follower {
  #pursuit: GoalState;
  readonly #advisers: Advisers;
  #filled = new Set<string>();
  /** A form that the recording sent with fields left out, and where the guide stood before it. */
  #halfFilled: { id: string; before: GoalState; isTyped: boolean } | undefined;

  constructor(logic: Logic, model?: AdviserOptions) {
    this.#pursuit = startGoal(logic);
    this.#advisers = { model: model && { ...model, history: { asked: [], pressed: [] } } };
  }

  async propose(snapshot: Snapshot): Promise<Proposal> {
    // As in a session, a form that comes back has not made its steps, unless what was typed has gone into the app.
    const { id, before, isTyped } = this.#halfFilled ?? {};
    const form = snapshot.context.forms.find(form => form.id === id);
    const texts = Object.values(before?.typed ?? {});
    if (before && form && (!isTyped || form.fields.some(({ value }) => texts.includes(value)))) this.#pursuit = before;
    this.#halfFilled = undefined;
    const proposal: Proposal = {
      interactions: [],
      checks: [],
      isReached: false,
      why: 'obstacle',
      ranked: [],
      edits: new Map(),
      after: this.#pursuit,
    };
    const obstacle = findPermission(snapshot.context) ?? findObstacle(snapshot.context);
    if (obstacle?.exit) return { ...proposal, interactions: [{ action: 'click', widget: obstacle.exit.widget }] };

    // A recording cannot be waited for or scrolled, so the policy gets the same screen again.
    const screen = { snapshot, toasts: [], mayFill: ({ id }: Form) => !this.#filled.has(id) };
    for (let tries = 1; ; tries++) {
      const { seen, ranked } = await stepGoal(proposal.after, screen, this.#advisers, patience());
      const choice = ranked[0] as GoalChoice;
      proposal.checks.push(...(seen.checks ?? []));
      const chosen = afterChoice(seen, choice);
      const sent = { type: 'form-ended', form: '', result: 'accepted', why: '', texts: {} } as const;
      proposal.after = goalPolicy.note(chosen, sent);
      if (tries === 4 || !isIdle(choice))
        return {
          ...proposal,
          ...interactionsOf(choice),
          ranked,
          isReached: choice.isReached ?? false,
          why: choice.reason,
        };
    }
  }

  /** All of the proposal was done. `done` has the texts that the recording typed. */
  obey({ after, edits, interactions }: Proposal, done: readonly Interaction[], snapshot: Snapshot): void {
    const before = this.#pursuit;
    this.#pursuit = after;
    for (const [{ widget }, step] of edits) {
      const text = done.find(
        interaction => interaction.widget?.resourceId === widget?.resourceId && interaction.text,
      )?.text;
      if (text) after.typed = { ...after.typed, [step]: text };
    }
    const form = snapshot.context.forms.find(({ fields }) =>
      fields.some(({ widget }) => widget === interactions[0]?.widget),
    );
    if (!form || interactions[0]?.action !== 'edit') return;
    const typings = (all: readonly Interaction[]): number => all.filter(({ action }) => action === 'edit').length;
    if (typings(done) < typings(interactions))
      this.#halfFilled = { id: form.id, before: { ...before, typed: after.typed }, isTyped: typings(done) > 0 };
    else if (done.length > 1) this.#filled = new Set([form.id]);
  }

  overrule(interaction: Interaction, snapshot: Snapshot): void {
    this.#pursuit = afterOthers(this.#pursuit, interaction, snapshot);
  }
}

/** The candidates of a proposal, each rewarded if it is what the recording did. */
export function rewarded(
  { ranked }: Proposal,
  isRight: (made: Pick<Proposal, 'interactions' | 'isReached'>) => boolean,
): Question['candidates'] {
  return ranked
    .filter(choice => !isIdle(choice))
    .map(choice => ({
      features: choice.features,
      reward: Number(isRight({ ...interactionsOf(choice), isReached: choice.isReached ?? false })),
    }));
}

function isIdle({ action, way }: GoalChoice): boolean {
  return action.type === 'wait' || (action.type === 'swipe' && !way);
}

function interactionsOf(choice: GoalChoice): Pick<Proposal, 'interactions' | 'edits'> {
  const { form, did, way, target, action } = choice;
  const edits = new Map<Interaction, number>();
  if (way) return { interactions: [{ action: way.action, widget: target?.widget, text: way.value }], edits };
  if (!form) {
    const opened = action.type === 'tap' ? ({ action: 'click', widget: target?.widget } as const) : undefined;
    return { interactions: opened ? [opened] : action.type === 'back' ? [{ action: 'back' }] : [], edits };
  }
  const named = did.flatMap(event => (event.type === 'began-form' ? event.fields : []));
  // A form is filled whole: each field that a step names, and each that is empty.
  const typing = form.fields.flatMap(({ id, widget, value }): Interaction[] => {
    const edit = named.find(({ field }) => field === id);
    const interaction: Interaction = { action: 'edit', widget, text: edit?.value };
    if (edit) edits.set(interaction, edit.step);
    return edit || !value ? [interaction] : [];
  });
  const submit: Interaction = form.submit ? { action: 'click', widget: form.submit.widget } : { action: 'enter' };
  return { interactions: [...typing, submit], edits };
}
