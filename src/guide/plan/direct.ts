// The steps of a clause that names its own widgets, or whose function the library does not know.
import { pattern, wordLists, type WordList } from '../../context/language/word-lists.js';
import { defined } from '../../support/json.js';
import { fingerDirections } from '../../testcase/test-case.js';
import { hasIntent } from '../goal/verbs.js';
import { widgetWords } from '../lexical/widget-words.js';
import type { LogicAction, LogicStep, Way } from '../logic.js';
import type { Clause } from '../goal/clauses.js';
import type { GoalValue } from '../goal/goal-values.js';
import { goalWords as words } from '../goal/goal-words.js';
import { isSecretField } from '../abstraction/reduce.js';
import { outside, wayOn } from '../abstraction/steps.js';

const opposite = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
const keyNames: Record<string, WordList> = wordLists('calculator', ['+', '-', '*', '/', '.', '=']);
const arithmetic = /^-?\d[\d. ]*(?:[-+*/] *\d[\d. ]*)+$/;

/** Whether a clause is a direct instruction, such as a tap or a swipe, and so needs no entry of the library. */
export function namesWidget(clause: Clause): boolean {
  if (clause.intent === 'type') return clause.values.length > 0 || clause.name !== undefined;
  return hasIntent(clause, 'tap', 'long-press', 'swipe', 'scroll', 'expect', 'toggle') || keysOf(clause).length > 0;
}

/** `isThere`: an earlier clause has led to the screen, so that a setting need not be looked for. */
export function directSteps(clause: Clause, isThere: boolean): LogicStep[] {
  const { intent, rest, object, place, name, values } = clause;
  const keys = keysOf(clause);
  if (keys.length) return keys.map(key => step(clicks(key)));
  const way = place
    ? [optional(clicks([withoutRole(place)]))]
    : isThere
      ? []
      : [optional(clicks(widgetWords.settings.all))];
  const save = optional(clicks(widgetWords.save.all));
  const direction = fingerDirections.find(one => words[one].occursIn(rest));

  switch (intent) {
    case 'back':
      return [step([{ action: 'back' }])];
    case 'scroll':
      // The page goes down as the finger goes up.
      return [step([{ action: 'scroll', direction: opposite[direction ?? 'down'] }])];
    case 'swipe': {
      const directions = fingerDirections.map(one => words[one]).join('|');
      const towards = pattern`\b(?:${words.to} ${words.definite} )?(?:${directions})\b(?: ${words.on})?`;
      const aim = rest.replace(towards, '').trim();
      const on = { ...clause, object: aim, refersBack: words.objectPronouns.has(aim) };
      const ways: Way[] = aim ? aimed('swipe', on) : [{ action: 'swipe' }];
      return [step(ways.map(one => ({ ...one, direction: direction ?? 'left' })))];
    }
    case 'expect':
      return [step(assertion(clause))];
    case 'long-press':
      return [step(aimed('long-press', clause))];
    case 'tap':
      if (words.enterKey.has(withoutArticle(rest))) return [step([{ action: 'enter' }])];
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
      const opener = optional(clicks(intent === 'sort' ? [clause.verb, `${clause.verb} ${words.by.first}`] : [label]));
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
    default:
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
  const names = [[verb, object, place], [verb, object], [verb]].map(parts => parts.filter(Boolean).join(' '));
  return [
    ...(lead.length ? [optional(lead)] : []),
    step(clicks([...new Set(names)])),
    ...values.map(value => step([edit(value)])),
    optional(clicks(widgetWords.submit.all)),
  ];
}

function assertion(clause: Clause): Way[] {
  const isAbsent = words.absence.occursIn(
    clause.name === undefined ? clause.rest : clause.rest.replace(clause.name, ''),
  );
  const object = clause.object
    .replace(pattern`^(?:${words.beforeSubject} )+`, '')
    .replace(pattern` ${words.afterSubject}\b.*`, '');
  return aimed(isAbsent ? 'absent' : 'present', { ...clause, object, refersBack: words.subjectPronouns.has(object) });
}

function aimed(action: LogicAction, { object, name, nth, refersBack }: Clause): Way[] {
  if (name !== undefined) return [wayOn(action, name)];
  if (refersBack) return [{ action, widget: { kind: 'text' }, shows: outside }];
  return [defined({ ...wayOn(action, withoutRole(withoutArticle(object))), nth })];
}

export function edit({ label, text }: Partial<GoalValue>): Way {
  return defined({ ...wayOn('edit', label), value: text });
}

/** The names of each key of a sum, and then of its equals key. */
function keysOf({ intent, rest }: Clause): (readonly string[])[] {
  if (intent !== 'calculate') return [];
  const operators = Object.entries({ '+': words.plus, '-': words.minus, '*': words.times, '/': words.dividedBy });
  const sum = operators.reduce((text, [sign, list]) => text.split(pattern`${list}`).join(sign), rest);
  return arithmetic.test(sum) ? Array.from(`${sum.replaceAll(' ', '')}=`, key => keyNames[key]?.all ?? [key]) : [];
}

function withoutArticle(name: string): string {
  return name.replace(pattern`^${words.definite} `, '');
}

/** "The Save button" says "Save". */
function withoutRole(name: string): string {
  return name.replace(pattern` ${words.widgets}$`, '');
}

function clicks(texts: readonly string[]): Way[] {
  return texts.map(text => wayOn('click', text));
}

function step(ways: Way[]): LogicStep {
  return { ways };
}

function optional(ways: Way[]): LogicStep {
  return { ways, isOptional: true };
}
