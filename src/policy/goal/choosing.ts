// The candidates in a drop-down that was opened for a value. No other option will do.
import { confirmerOf } from '../../context/flow/dialogs.js';
import { isTemporal } from '../../fill/constraints/calendar.js';
import { turn } from '../form/turning.js';
import { valueOn } from './shown-values.js';
import { scrollerOf } from '../../context/flow/scrolling.js';
import { isOnScreen, type Caption } from '../../context/layout.js';
import { digest } from '../../support/hash.js';
import { swipeIn, tapOn } from '../action.js';
import { controlHolding } from './item.js';
import type { Look } from './look.js';
import { optionFor } from './options.js';
import type { GoalChoice, Phase } from './state.js';
import { clip } from '../../support/clip.js';

const [mostSwipes, mostTold, mostRead, longestOption] = [40, 15, 30, 80];

export function choosingChoices(
  look: Look,
  { value, key, label, viewport, swipes }: Phase & { name: 'choosing' },
): GoalChoice[] {
  const { task, texts, context, work, state } = look;
  if (value === undefined) return [readingOf(key, look)];
  const wanted = task.values[value]?.text ?? '';
  const picking = pickingChoices(look, value, key);
  if (picking) return picking;
  // A row may have led to a form, whose boxes do nothing until that is sent.
  const isForm = !look.isPage() && context.forms.some(({ submit, purpose }) => submit && purpose !== 'search');
  const shown = isForm ? [] : texts.filter(({ widget }) => isOnScreen(widget));
  const option = optionFor(wanted, shown, `${label} | ${look.about()}`);
  if (option) {
    const entered = {
      type: 'entered',
      isUnsaved: work.isUnsaved ?? false,
      entered: { [value]: `"${option.text}" was chosen` },
      chosen: { at: value, option: option.text },
    } as const;
    const target = controlHolding(option.widget, look);
    const did: GoalChoice['did'] = work.isUnsaved
      ? [entered]
      : [{ type: 'acted', act: look.actOf(option.text, key) }, entered];
    return [
      {
        action: tapOn({ widget: target?.widget ?? option.widget, text: option.text }),
        reason: 'chooses the value',
        features: {},
        did,
        isOwn: true,
        target,
      },
    ];
  }
  const scroller = scrollerOf(undefined, context.layout);
  if (scroller?.scrollable && viewport !== look.viewport() && swipes < mostSwipes) {
    // A list opens at what is chosen, so the value may lie either way. Most long lists are in order.
    const isAbove =
      swipes < mostSwipes / 2 &&
      shown.slice(0, 3).every(({ text }) => text.localeCompare(wanted) > 0) &&
      isSorted(shown);
    const did = [{ type: 'swiped-list', viewport: look.viewport() } as const];
    return [
      {
        action: swipeIn(scroller, isAbove ? 'down' : 'up'),
        reason: 'looks for the value in the list',
        features: {},
        did,
      },
    ];
  }
  const did: GoalChoice['did'] = [
    { type: 'ruled-out', key },
    { type: 'ruled-out', key: digest(key, wanted) },
    { type: 'entered', isUnsaved: Object.keys(work.entered).length > 0 },
  ];
  const hasOpened = state.move?.digest !== look.snapshot.digest && !context.fields.length;
  return [
    {
      action: { type: hasOpened ? 'back' : 'wait' },
      reason: 'the list does not have the value',
      features: {},
      did,
      options: shown.slice(0, mostTold).map(({ text }) => text),
    },
  ];
}

function readingOf(key: string, { texts, choosers, dials }: Look): GoalChoice {
  const hasOpened = !choosers().some(({ id }) => id === key);
  const picks = hasOpened ? dials().find(({ type }) => isTemporal(type))?.type : undefined;
  const options = texts.flatMap(({ widget, text }) =>
    hasOpened && isOnScreen(widget) ? clip(text, longestOption) : [],
  );
  return {
    action: { type: hasOpened ? 'back' : 'wait' },
    reason: 'has seen the choices',
    features: {},
    did: [{ type: 'read-list', key, options: picks ? [] : options.slice(0, mostRead), picks }],
  };
}

/** What has opened may be a calendar or a clock, which is turned to the value and confirmed. */
function pickingChoices(look: Look, at: number, key: string): GoalChoice[] | undefined {
  const { task, work, context } = look;
  const [dialog, dial, value] = [look.dialog(), look.dials().find(({ type }) => isTemporal(type)), task.values[at]];
  const wanted = dial && value && valueOn(dial, value, look);
  if (!dialog || !dial || wanted === undefined) return undefined;
  const choice = { reason: 'chooses the value', features: {}, isOwn: true };
  const next = turn(dial, wanted, context.layout, work.turnings?.[key]);
  if (next) return [{ ...choice, action: next.action, did: [{ type: 'turned', key, turning: next.turning }] }];
  const ok = dial.value === wanted ? confirmerOf(dialog, context.reader) : undefined;
  const entered = {
    type: 'entered',
    isUnsaved: work.isUnsaved ?? false,
    entered: { [at]: `${wanted} was chosen` },
  } as const;
  const acted = work.isUnsaved || !ok ? [] : [{ type: 'acted', act: look.actOf(ok.text, key) } as const];
  return ok && [{ ...choice, action: tapOn(ok), did: [...acted, entered], target: controlHolding(ok.widget, look) }];
}

function isSorted(captions: readonly Caption[]): boolean {
  return captions.slice(1).every(({ text }, at) => text.localeCompare(captions[at]?.text ?? '') >= 0);
}
