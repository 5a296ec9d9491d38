import { holdsWords, wordsOf } from '../../../context/language/words.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { isPassed } from '../entries.js';
import { controlHolding, isOnItem, nameOfItem, textNaming } from '../item.js';
import { enough, tellingOf, type Look } from '../look.js';
import { shownAs, type Evidence } from './evidence.js';

const mostBesideName = 3;

/** The screen must name what was opened. On the way to a later task, the name of the control that opened it will do. */
export function openedOn(look: Look): Evidence | undefined {
  const { task, state, controls, context } = look;
  if (task.values.some((_, at) => !isPassed(at, look))) return undefined;
  const isOnTheWay = state.tasks.length > state.met.length + 1;
  const name = nameOfItem(look);
  if (task.item) {
    if (name === undefined || !isOnItem(look)) return undefined;
    const shown = textNaming(name, look) ?? look.texts.find(({ text }) => holdsWords(text, name));
    const isTitle = holdsWords(look.title(), name) || context.fields.some(({ value }) => value === name);
    // A page mentions many things that it is not about.
    const isHeading =
      shown && !controlHolding(shown.widget, look) && (!look.isPage() || holdsWords(look.about(), name));
    if (shown && (isTitle || isHeading)) return { ...shownAs(shown), item: name };
    return isTitle || isOnTheWay ? { text: `"${name}" was opened`, checks: [], item: name } : undefined;
  }
  const wanted = tellingOf(task.thing) || task.thing;
  const names = (text: string): boolean =>
    text.length <= 80 && (holdsWords(text, wanted) || coverageOf(wanted, text) >= enough);
  const wasPressed =
    state.move !== undefined && state.move.digest !== look.snapshot.digest && state.move.captions.some(names);
  // "Sign in to see your orders" is not the page of orders.
  const isWalled =
    context.forms[0]?.purpose === 'sign-in' && coverageOf(wanted, context.forms[0].submit?.text ?? '') < enough;
  if (isWalled) return undefined;
  const isHeading = (text: string): boolean =>
    wordsOf(text).length <= wordsOf(wanted).length + mostBesideName && !/[.!?]$/.test(text);
  const isAlone = (text: string): boolean => coverageOf(text, `${wanted} ${context.app.name}`) >= enough;
  const heading = look.texts.find(
    ({ text, widget }) => wasPressed && names(text) && isHeading(text) && !controlHolding(widget, look),
  );
  if (heading) return shownAs(heading);
  const title = look.title();
  if (names(title) && (wasPressed || isAlone(title))) return { text: `the screen is called "${title}"`, checks: [] };
  const tab = controls.find(
    ({ caption, widget }) =>
      names(caption) && (widget.selected || (widget.checked && widget.role !== 'switch' && widget.role !== 'checkbox')),
  );
  if (tab) return { text: `"${tab.caption}" is selected`, checks: [] };
  const isKnown = wasPressed && (isOnTheWay || names(context.app.page));
  return isKnown ? { text: `"${state.move?.captions[0] ?? ''}" led to "${title}"`, checks: [] } : undefined;
}
