// Makes the assertions of a goal's test out of the evidence on which the goal was reached.
import type { ScreenContext } from '../context/screen-context.js';
import type { Check } from '../policy/findings.js';
import { squash } from '../support/text.js';
import type { Assertion, Selector } from '../testcase/test-case.js';
import { contentOf, isOn, isSteady, shown, stateOf, withoutValues } from './changes.js';
import { wordPattern } from './echoes.js';
import type { History } from './history.js';

const mostWords = 30;
/** A time of day or a date. Unlike an amount or a length of time, it is another on each run. */
const moment = /\d[:：]\d\d|\d[/.-]\d\d?[/.-]\d|\b(?:19|20)\d\d\b|\d{5}/;

/** `known` are the values that the test itself enters, or that the goal names. */
export function assertionsAt(at: number, known: readonly string[], { stops, screens }: History): Assertion[] {
  const stop = stops[at];
  if (!stop?.checks) return [];
  const context = screens(stop.screen);
  const earlier = stops.slice(0, at).filter(({ screen }) => screen !== stop.screen);
  const wasThere = (part: Selector): boolean => earlier.some(({ screen }) => isOn(part, screens(screen)));
  // Two requirements may have the same evidence.
  const checks = new Map(stop.checks.map(check => [JSON.stringify(check), check]));
  return [...checks.values()].flatMap((check): Assertion[] => {
    if (check.type === 'checked') return stateOf(check, context);
    const own = known.filter(value => new RegExp(wordPattern([value]), 'u').test(check.text));
    if (check.type === 'holds') return contentOf(check, context, own);
    if (isSteady(check.text, own)) return [textOf(check, context)];
    const parts = steadyPartsOf(check.text, own);
    const telling = parts.find(part => !(check.type === 'absent' ? isOn(part, context) : wasThere(part)));
    if (check.type === 'present' && !telling && !moment.test(withoutValues(check.text, own)))
      return [textOf(check, context)];
    const target = telling ?? (check.type === 'present' ? parts[0] : undefined);
    return target ? [{ type: check.type, target }] : [];
  });
}

/** The runs of words between what will read differently on another run, the longest first. */
function steadyPartsOf(text: string, known: readonly string[]): Selector[] {
  const words = squash(text).split(' ').slice(0, mostWords);
  const runs = words.flatMap((_, from) => words.slice(from).map((__, count) => words.slice(from, from + count + 1)));
  const isPlain = (run: string): boolean => isSteady(run, known) && !/\d/.test(withoutValues(run, known));
  const plain = runs.map(run => run.join(' ').replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '')).filter(isPlain);
  return plain
    .filter(run => /\p{L}{3}/u.test(run) && !plain.some(other => other !== run && other.includes(run)))
    .sort((a, b) => b.length - a.length)
    .map(containing => ({ containing }));
}

/** A link has its caption as its description, and a field that holds the text must not count. */
function textOf({ type, text }: Check & { type: 'present' | 'absent' }, { screen }: ScreenContext): Assertion {
  const widget = screen.widgets.find(
    one => one.role !== 'text-field' && (one.text === text || one.description === text),
  );
  if (type === 'absent' || !widget) return { type, target: { text: squash(text) } };
  return widget.text === text ? shown(widget) : { type, target: { description: squash(text) } };
}
