import { findObstacle, findPermission } from '../../src/context/flow/obstacles.js';
import type { Form } from '../../src/context/forms/form.js';
import type { Advice, Check } from '../../src/guide/concretize/advise.js';
import { noteInteraction, type Interaction } from '../../src/guide/concretize/interactions.js';
import { advance, startPursuit, type Pursuit } from '../../src/guide/concretize/pursuit.js';
import type { Snapshot } from '../../src/guide/concretize/snapshot.js';
import type { AdviserOptions } from '../../src/guide/consult/adviser.js';
import { consult } from '../../src/guide/consult/consult.js';
import type { Logic } from '../../src/guide/logic.js';
import { textsOf } from '../../src/guide/matching/match.js';
import { patience } from './bench-guide.js';

/** What the guide wants done on a screen: one interaction, or those of a form. None if it ends, or only scrolls. */
export interface Proposal {
  interactions: Interaction[];
  checks: Check[];
  isReached: boolean;
  why: string;
  /** Where the guide stands if it is obeyed. */
  after: Pursuit;
  /** The step that types into each field. */
  edits: Map<Interaction, number>;
}

/** Shows recorded screens to the step chooser, and tells it what the recording did where that was something else. */
export class Follower {
  #pursuit: Pursuit;
  #filled = new Set<string>();
  /** A form that the recording sent with fields left out, and where the guide stood before it. */
  #halfFilled: { id: string; before: Pursuit; isTyped: boolean } | undefined;

  constructor(
    logic: Logic,
    private readonly adviser?: AdviserOptions,
  ) {
    this.#pursuit = startPursuit(logic);
  }

  async propose(snapshot: Snapshot): Promise<Proposal> {
    const sought = this.#pursuit.logic.steps.flatMap(({ ways }) => ways.flatMap(({ widget }) => widget ?? []));
    const shown = snapshot.widgets.map(({ description }) => description);
    await snapshot.similarity.prepare(textsOf([...sought, ...shown]), patience());
    // As in a session, a form that comes back has not made its steps, unless what was typed has gone into the app.
    const { id, before, isTyped } = this.#halfFilled ?? {};
    const form = snapshot.context.forms.find(form => form.id === id);
    const texts = Object.values(before?.typed ?? {});
    if (before && form && (!isTyped || form.fields.some(({ value }) => texts.includes(value)))) this.#pursuit = before;
    this.#halfFilled = undefined;
    const after = structuredClone(this.#pursuit);
    const proposal: Proposal = {
      interactions: [],
      checks: [],
      isReached: false,
      why: 'obstacle',
      after,
      edits: new Map(),
    };
    const obstacle = findPermission(snapshot.context) ?? findObstacle(snapshot.context);
    if (obstacle?.exit) return { ...proposal, interactions: [{ action: 'click', widget: obstacle.exit.widget }] };

    // A recording cannot be waited for or scrolled, so the guide gets the same screen again.
    let advice: Advice = { kind: 'wait' };
    const isIdle = (): boolean => advice.kind === 'wait' || (advice.kind === 'probe' && advice.probe.type === 'scroll');
    for (let tries = 0; tries < 4 && isIdle(); tries++)
      advice = await consult(
        snapshot,
        after,
        proposal.checks,
        (form: Form) => !this.#filled.has(form.id),
        this.adviser,
      );
    return { ...proposal, why: advice.kind, ...read(advice, after) };
  }

  /** All of the proposal was done. `done` has the texts that the recording typed. */
  obey({ after, edits, interactions }: Proposal, done: readonly Interaction[], snapshot: Snapshot): void {
    const before = this.#pursuit;
    this.#pursuit = after;
    for (const [{ widget }, step] of edits) {
      const text = done.find(
        interaction => interaction.widget?.resourceId === widget?.resourceId && interaction.text,
      )?.text;
      if (text) after.typed[step] = text;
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
    noteInteraction(interaction, snapshot, this.#pursuit);
  }
}

function read(advice: Advice, after: Pursuit): Partial<Proposal> {
  switch (advice.kind) {
    case 'act': {
      const { way, target } = advice.grounding;
      return { interactions: [{ action: way.action, widget: target?.widget, text: way.value }] };
    }
    case 'probe':
      if (advice.probe.type === 'open')
        return { interactions: [{ action: 'click', widget: advice.probe.target.widget }] };
      return { interactions: advice.probe.type === 'back' ? [{ action: 'back' }] : [] };
    case 'form': {
      const { form, through } = advice;
      const edits = new Map<Interaction, number>();
      // A form is filled whole: each field that a step names, and each that is empty.
      const typing = form.fields.flatMap(({ widget, value }): Interaction[] => {
        const edit = advice.edits.find(({ grounding }) => grounding.target?.widget === widget);
        const interaction: Interaction = { action: 'edit', widget, text: edit?.grounding.way.value };
        if (edit) edits.set(interaction, edit.step);
        return edit || !value ? [interaction] : [];
      });
      if (through !== undefined) advance(after, through);
      const submit: Interaction = form.submit ? { action: 'click', widget: form.submit.widget } : { action: 'enter' };
      return { interactions: [...typing, submit], edits };
    }
    case 'end':
      return { isReached: advice.isReached, why: advice.why };
    case 'wait':
      return {};
  }
}
