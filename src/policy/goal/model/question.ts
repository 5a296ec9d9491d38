// Shows a screen to a model.
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import { nameOf } from '../../../guide/abstraction/steps.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import type { Task } from '../../../guide/goal/task.js';
import type { ScreenLine, StepQuestion } from '../../../prompts/step-prompt.js';
import { isWithin, type Widget } from '../../../screen/screen.js';
import { groupsOn, isChoice, type Input } from '../inputs.js';
import { Look, type Control } from '../look.js';
import { isInPage, isOnScreen, type Caption } from '../../../context/layout.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';

type Listed = { control: Control; input?: undefined } | { input: Input; control?: undefined };

const [mostListed, mostTexts, mostUnnamed, mostHistory, mostRoute] = [120, 24, 8, 14, 4];

export function questionOn(goal: string, look: Look): StepQuestion {
  const { state, task, texts, screen } = look;
  const listed = listedOn(look);
  const widgetOf = ({ control, input }: Listed): Widget => (control ?? input).widget;
  const names = new Set([
    look.title(),
    ...look.controls.map(({ caption }) => caption),
    ...listed.flatMap(({ input }) => input?.names ?? []),
  ]);
  const plain = texts.filter(
    ({ text }, at) =>
      /[\p{L}\d]/u.test(text) && !names.has(text) && texts[at - 1]?.text !== text && !isJoined(at, texts),
  );
  const isTelling = ({ text }: { text: string }): number =>
    Number(look.isNew(text)) + Number(holdsWords(state.tasks.map(({ says }) => says).join(' '), text));
  const read = plain.toSorted((a, b) => isTelling(b) - isTelling(a)).slice(0, mostTexts);
  const lines = [
    ...listed.map((one, at) => ({ index: widgetOf(one).index, line: lineOf(one, at + 1) })),
    ...read.map(({ widget, text }) => ({ index: widget.index, line: { name: text } })),
  ];
  const route = task.route.flatMap(
    ({ ways: [way] }) => (way?.action === 'click' && way.widget?.className && nameOf(way.widget)) || [],
  );
  return {
    goal: isVerbatim(goal, state.tasks) ? undefined : goal,
    tasks: state.tasks.map(({ says }) => says),
    done: state.met.map(([own]) => own?.evidence ?? ''),
    history: [...(state.history ?? []).slice(-mostHistory), ...screen.toasts.map(text => `toast "${text}"`)],
    route: route.slice(0, mostRoute),
    title: look.title(),
    lines: lines.sort((a, b) => a.index - b.index).map(({ line }) => line),
  };
}

/** A page's cell or section has the texts of its parts as its own. */
function isJoined(at: number, texts: readonly Caption[]): boolean {
  const [own, next] = [texts[at], texts[at + 1]];
  return (
    own !== undefined &&
    next !== undefined &&
    isInPage(own.widget) &&
    isWithin(next.widget, own.widget) &&
    own.text.startsWith(`${next.text} `)
  );
}

/** Reading a goal into tasks may have reworded it, or dropped a heading. */
function isVerbatim(goal: string, tasks: readonly Task[]): boolean {
  const joints = [goalWords.and, goalWords.but, goalWords.sequence];
  const tellingIn = (text: string): string =>
    wordsOf(text)
      .filter(word => !joints.some(list => list.has(word)))
      .join();
  return !goal || tellingIn(goal) === tellingIn([...new Set(tasks.map(({ says }) => says))].join(' '));
}

/** The inputs, and every other control that the guard allows. */
export function listedOn(look: Look): Listed[] {
  const inputs = groupsOn(look).flatMap(group => group.inputs.filter(input => !isChoice(input)));
  const isInput = ({ widget }: Control): boolean => inputs.some(input => isWithin(widget, input.widget));
  const names = new Set(inputs.flatMap(input => input.names));
  // A page wraps a control in another of its name, and lets a label be pressed.
  const isEcho = ({ widget, caption }: Control, at: number): boolean =>
    isInPage(widget) &&
    widget.role !== 'button' &&
    ((names.has(caption) && !widget.focusable) ||
      (look.controls[at + 1]?.caption === caption && isWithin(look.controls[at + 1]?.widget ?? widget, widget)));
  const controls = look.controls.filter(
    (control, at) => !isInput(control) && !isEcho(control, at) && !look.snapshot.forbiddenBy(control),
  );
  const unnamed = controls.filter(({ caption }) => !caption);
  const all: Listed[] = [
    ...inputs.map(input => ({ input })),
    ...controls.filter(one => unnamed.indexOf(one) < mostUnnamed).map(control => ({ control })),
  ];
  const said = look.state.tasks.map(({ says }) => says).join(' | ');
  // Of a long page, this keeps what the goal speaks of, what has just come up or is in sight, and the buttons.
  const worthOf = ({ control, input }: Listed): number => {
    const [{ widget }, name] = [control ?? input, control?.caption ?? input?.names[0] ?? ''];
    return (
      coverageOf(name, said) + Number(look.isNew(name) || isOnScreen(widget)) + Number(widget.role === 'button') / 2
    );
  };
  return (all.length > mostListed ? all.sort((a, b) => worthOf(b) - worthOf(a)).slice(0, mostListed) : all).sort(
    (a, b) => (a.control ?? a.input).widget.index - (b.control ?? b.input).widget.index,
  );
}

function lineOf({ control, input }: Listed, number: number): ScreenLine {
  if (control) return { number, sort: control.widget.selected ? 'selected' : undefined, name: control.caption };
  const { sort, widget, value, names } = input;
  const name = names[0] ?? '';
  if (sort === 'tick') return { number, sort: widget.checked ? 'on' : 'off', name };
  return {
    number,
    sort: sort === 'list' ? sort : 'field',
    name,
    value: 'field' in input && input.field.mayHoldSecret !== true && !widget.password && value !== name ? value : '',
  };
}
