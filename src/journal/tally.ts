import type { Summary } from '../client/types.js';
import type { PastAction } from '../guide/offers/tried.js';
import type { Bounds } from '../screen/bounds.js';
import { digest } from '../support/hash.js';
import type { Action } from '../policy/action.js';
import type { OwnAction } from './events.js';
import type { StepLocation, Step } from './journal.js';
import type { Outcome } from '../policy/findings.js';

/** Bounds what one session holds in memory, as an app that puts content in its titles has no end of places. */
const mostKept = 2000;

type Visited = Summary['screens'][number] & { isPopup: StepLocation['isPopup']; tried: Map<string, number> };

/** What a journal adds up to, kept current one step at a time. */
export class Tally {
  private steps = 0;
  private readonly actions = { fillip: 0, explorer: 0 };
  private readonly model = { calls: 0, tokens: 0 };
  private readonly places = new Map<string, Visited>();
  private readonly forms = new Map<string, Outcome>();
  private readonly crashes = new Map<string, Summary['crashes'][number]>();
  private readonly held = new Map<string, Summary['heldBack'][number]>();
  private readonly effects = new Map<string, Summary['effects'][number]>();
  private readonly done = new Map<string, PastAction>();
  private here: Visited | undefined;
  /** Takes back Fillip's last answer, for a caller that did something else. */
  private retract: (() => void) | undefined;

  constructor(journal: Iterable<Step> = []) {
    for (const step of journal) this.add(step);
  }

  add(step: Step): void {
    this.steps = step.number;
    if (step.kind !== 'event') this.arrive(step);
    if (step.kind === 'answer') {
      const { action, outcome, calls, tokens } = step;
      this.model.calls += calls;
      this.model.tokens += tokens;
      if (outcome) this.judge(outcome);
      for (const hold of step.heldBack ?? [])
        keep(this.held, `${step.title} ${hold.why}`, { ...hold, screen: step.title });
      for (const effect of step.effects ?? []) {
        const key = `${effect.kind} ${effect.what}`;
        keep(this.effects, key, { ...effect, count: (this.effects.get(key)?.count ?? 0) + 1 });
      }
      this.retract = ['none', 'wait', 'done'].includes(action.type) ? undefined : this.act('fillip', action);
    } else if (step.kind === 'event' && step.event.type === 'action') {
      if (step.event.instead) this.retract?.();
      this.retract = undefined;
      this.act('explorer', step.event.action);
    } else if (step.kind === 'event' && step.event.type === 'outcome') {
      this.judge(step.event.outcome);
    } else if (step.kind === 'event' && step.event.type === 'crash') {
      const { text } = step.event;
      const crash = this.crashes.get(crashKeyOf(text)) ?? { text, count: 0, step: step.number };
      crash.count++;
      keep(this.crashes, crashKeyOf(text), crash);
    }
  }

  /** How often anyone has done this there. */
  timesTried(place: string, action: Action): number {
    const tried = this.places.get(place)?.tried;
    return Math.max(0, ...keysOf(action).map(key => tried?.get(key) ?? 0));
  }

  /** Each named thing that anyone has pressed or typed into, once. */
  pastActions(): PastAction[] {
    return [...this.done.values()];
  }

  summary(): Summary {
    const screens = [...this.places.values()]
      .filter(({ isPopup }) => !isPopup)
      .map(({ place, title, activity, visits }) => ({
        place,
        title,
        activity,
        visits,
      }));
    return {
      steps: this.steps,
      actions: { ...this.actions },
      screens,
      activities: [...new Set(screens.map(({ activity }) => activity).filter(Boolean))],
      forms: [...this.forms.values()],
      crashes: [...this.crashes.values()].map(crash => ({ ...crash })),
      heldBack: [...this.held.values()],
      effects: [...this.effects.values()],
      model: { ...this.model },
    };
  }

  private judge(outcome: Outcome): void {
    if (this.forms.get(outcome.form)?.result !== 'accepted') keep(this.forms, outcome.form, outcome);
  }

  private arrive({ place, title, activity, isOutside, isPopup }: StepLocation): void {
    if (this.here?.place === place) return;
    this.here = isOutside
      ? undefined
      : (this.places.get(place) ?? { place, title, activity, isPopup, visits: 0, tried: new Map<string, number>() });
    if (!this.here) return;
    this.here.visits++;
    keep(this.places, place, this.here);
  }

  /** Returns the way to undo it. */
  private act(actor: 'fillip' | 'explorer', action: Action | OwnAction): () => void {
    const { tried, title = '' } = this.here ?? {};
    const count = (times: number): void => {
      this.actions[actor] += times;
      if (tried) for (const key of keysOf(action)) keep(tried, key, (tried.get(key) ?? 0) + times, 200);
    };
    const label = ('target' in action && action.target?.label) || '';
    const past = { label, title, isTyping: action.type === 'type' };
    const key = JSON.stringify(past);
    const isNew = tried && (past.isTyping || (action.type === 'tap' && label)) && !this.done.has(key);
    count(1);
    if (isNew) keep(this.done, key, past);
    return () => {
      count(-1);
      if (isNew) this.done.delete(key);
    };
  }
}

/** Two crashes are one if only their numbers and addresses differ. */
export function crashKeyOf(text: string): string {
  // A digest, as a password without its digits would escape redaction.
  return digest((text.split('\n')[0] ?? '').slice(0, 300).replace(/@[\da-f]+|0x[\da-f]+|\d+/gi, '#'));
}

/** A caller may know its target by its bounds, by its names, or both. */
function keysOf(action: Action | OwnAction): string[] {
  const verb = `${action.type} ${('direction' in action && action.direction) || ''}`;
  const target: { bounds?: Bounds | undefined; resourceId?: string | undefined; label?: string | undefined } =
    ('target' in action && action.target) || {};
  const name = target.label || target.resourceId;
  const keys = [name && `${verb} ${name}`, target.bounds && `${verb} ${target.bounds.join()}`];
  return name || target.bounds ? keys.filter(key => typeof key === 'string').filter(Boolean) : [verb];
}

function keep<T>(map: Map<string, T>, key: string, value: T, most = mostKept): void {
  if (map.size < most || map.has(key)) map.set(key, value);
}
