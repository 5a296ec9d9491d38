// The steps of a clause that names its own widgets, or whose function the library does not know.
import { defined } from '../../support/json.js';
import { fingerDirections } from '../../testcase/test-case.js';
import type { LogicAction, LogicStep, Way } from '../logic.js';
import type { Clause } from '../goal/clauses.js';
import type { GoalValue } from '../goal/goal-values.js';
import { anyOf, goalWords } from '../goal/goal-words.js';
import { isSecretField } from '../abstraction/reduce.js';
import { outside } from '../abstraction/steps.js';

const opposite = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
const arithmetic = /^-?\d[\d. ]*(?:[-+*/] *\d[\d. ]*)+$/;

/** Whether a clause is a direct instruction, such as a tap or a swipe, and so needs no entry of the library. */
export function namesWidget(clause: Clause): boolean {
  if (clause.intent === 'type') return clause.values.length > 0 || clause.name !== undefined;
  return /^(?:tap|long-press|swipe|scroll|expect|toggle)$/.test(clause.intent ?? '') || keysOf(clause).length > 0;
}

/** `isThere`: an earlier clause has led to the screen, so that a setting need not be looked for. */
export function directSteps(clause: Clause, isThere: boolean): LogicStep[] {
  const { intent, rest, object, place, name, values } = clause;
  const { controls } = goalWords();
  const keys = keysOf(clause);
  if (keys.length) return keys.map(key => step(clicks(key)));
  const way = place ? [optional(clicks([withoutRole(place)]))] : isThere ? [] : [optional(clicks(controls.settings))];
  const save = optional(clicks(controls.save));
  const direction = fingerDirections.find(word => new RegExp(`\\b${word}\\b`, 'i').test(rest));

  switch (intent ?? '') {
    case 'back':
      return [step([{ action: 'back' }])];
    case 'scroll':
      // The page goes down as the finger goes up.
      return [step([{ action: 'scroll', direction: opposite[direction ?? 'down'] }])];
    case 'swipe': {
      const aim = rest.replace(/\b(?:to the )?(?:up|down|left|right)\b(?: on)?/i, '').trim();
      const on = { ...clause, object: aim, refersBack: /^(?:it|them)$/i.test(aim) };
      const ways: Way[] = aim ? aimed('swipe', on) : [{ action: 'swipe' }];
      return [step(ways.map(one => ({ ...one, direction: direction ?? 'left' })))];
    }
    case 'expect':
      return [step(assertion(clause))];
    case 'long-press':
      return [step(aimed('long-press', clause))];
    case 'tap':
      if (/^(?:the )?(?:enter|return)(?: key)?$/i.test(rest)) return [step([{ action: 'enter' }])];
      // The words of a button may look like a place: "Add to cart".
      return [
        step(aimed('click', name === undefined && clause.nth === undefined ? { ...clause, object: rest } : clause)),
      ];
    case 'toggle':
    case 'turn-on':
    case 'turn-off': {
      const checked = intent === 'toggle' ? undefined : intent === 'turn-on';
      return [...way, step(aimed('click', clause).map(one => defined({ ...one, checked }))), save];
    }
    case 'type': {
      const given = values.length || name === undefined ? values : [{ text: name }];
      const label = place ?? (values.length ? name : undefined) ?? object;
      if (given.length) return given.map(value => step([edit({ label: withoutRole(label), ...value })]));
      return [step([edit({ label: withoutRole(label) })])];
    }
    case 'change':
    case 'sort': {
      const label = withoutRole(name ?? object) || clause.verb;
      const [value] = values;
      if (!value) break;
      // A setting is a field, or a row that opens a field or a list of choices.
      const opener = optional(clicks(intent === 'sort' ? [clause.verb, `${clause.verb} by`] : [label]));
      const choice = step([edit({ label, ...value }), ...clicks(isSecretField({ label }) ? [] : [value.text])]);
      return [
        ...(intent === 'sort' ? [] : way),
        opener,
        choice,
        ...values.slice(1).map(one => step([edit(one)])),
        save,
      ];
    }
    case 'open':
    case 'choose': {
      // In 'open the user "Ada"', the noun names the list that has her.
      const list = name !== undefined && object ? [optional(clicks([object]))] : [];
      return [...(place ? way : list), step(aimed('click', clause))];
    }
  }
  return unknownFunction(clause);
}

/**
 * Guesses the steps of a function that the library lacks: open the screen that the noun names, then press the button
 * that the verb names.
 */
function unknownFunction(clause: Clause): LogicStep[] {
  const { verb, rest, object, place, name, values, refersBack, nth } = clause;
  if (!verb) return [step(clicks([name ?? rest]))];
  const isOnItem = refersBack || nth !== undefined || name !== undefined;
  const section = place ?? object;
  const lead = isOnItem ? aimed('click', clause) : section ? clicks([section]) : [];
  const names = [[verb, object, place], [verb, object], [verb]].map(words => words.filter(Boolean).join(' '));
  return [
    ...(lead.length ? [optional(lead)] : []),
    step(clicks([...new Set(names)])),
    ...values.map(value => step([edit(value)])),
    optional(clicks(goalWords().controls.submit)),
  ];
}

function assertion(clause: Clause): Way[] {
  const isAbsent = /\b(?:not|no|gone|absent|disappears?|removed|deleted|hidden|isn't|doesn't)\b/i.test(
    clause.name === undefined ? clause.rest : clause.rest.replace(clause.name, ''),
  );
  const object = clause.object
    .replace(/^(?:that |there is |no )+/i, '')
    .replace(/ (?:is|are|isn't|has|was|appears?|disappears?|shows?|does)\b.*/i, '');
  return aimed(isAbsent ? 'absent' : 'present', { ...clause, object, refersBack: /^(?:it|they)$/i.test(object) });
}

function aimed(action: LogicAction, { object, name, nth, refersBack }: Clause): Way[] {
  const kind = action === 'click' || action === 'long-press' ? 'control' : undefined;
  if (name !== undefined) return [{ action, widget: defined({ kind, text: name }) }];
  if (refersBack) return [{ action, widget: { kind: 'text' }, shows: outside }];
  const text = withoutRole(object.replace(/^(?:the|my) /i, '')) || undefined;
  return [defined({ action, widget: defined({ kind, text }), nth })];
}

export function edit({ label, text }: Partial<GoalValue>): Way {
  return defined({ action: 'edit', widget: { kind: 'field', ...(label && { label }) }, value: text });
}

/** The names of each key of a sum, and then of its equals key. */
function keysOf({ intent, rest }: Clause): string[][] {
  const sum = rest
    .replace(/plus/gi, '+')
    .replace(/minus|−/gi, '-')
    .replace(/times|[x×]/gi, '*')
    .replace(/divided by|÷/gi, '/');
  if (intent !== 'calculate' || !arithmetic.test(sum)) return [];
  return Array.from(`${sum.replaceAll(' ', '')}=`, key => goalWords().keys[key] ?? [key]);
}

/** "The Save button" says "Save". */
function withoutRole(name: string): string {
  return name.replace(new RegExp(` ${anyOf(goalWords().widgets)}$`, 'i'), '');
}

function clicks(texts: readonly string[]): Way[] {
  return texts.map(text => ({ action: 'click', widget: { kind: 'control', text } }));
}

function step(ways: Way[]): LogicStep {
  return { ways };
}

function optional(ways: Way[]): LogicStep {
  return { ways, isOptional: true };
}
