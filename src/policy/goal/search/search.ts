// The candidates that look for where a task is done, or for its evidence: the most promising control of any screen seen.
import { scrollerOf } from '../../../context/flow/scrolling.js';
import { isInPage } from '../../../context/layout.js';
import { rankByWeights } from '../../../rank/weights.js';
import { swipeIn, targetOf, type Action } from '../../action.js';
import { isOnItem, nameOfItem } from '../item.js';
import type { Look } from '../look.js';
import { moveOf, nameKeyOf, reaching, scrollDown, seenAgain } from '../moves.js';
import { wayToProof } from '../precedents/route.js';
import { outside, type GoalChoice, type Search } from '../state.js';
import { leadsOn, type Lead } from './leads.js';
import { isWithin } from '../../../screen/screen.js';
import { clip } from '../../../support/clip.js';
import { rowOf } from '../../../context/selectors/generate.js';

const mostMoves = { forAct: 70, forEvidence: 20, forEvidenceOnSite: 8 };
const mostInBar = 5;
const [mostRemembered, mostRepeats, mostOpenings, mostBlindBacks] = [8, 4, 20, 2];
/** In the units of a score: what one more move costs, and what a screen promises that this task has not looked at. */
const [perMove, unseen, ofAct] = [0.25, 1.3, 5];

export function searchChoices(look: Look, isForEvidence: boolean): GoalChoice[] {
  const { state, work } = look;
  const { search } = state;
  const forEvidence = look.isPage() ? mostMoves.forEvidenceOnSite : mostMoves.forEvidence;
  if (search.moves >= (isForEvidence ? forEvidence : mostMoves.forAct)) return [];
  const leads = leadsOn(look);
  const fresh = rankByWeights(
    'goal',
    leads.filter(({ control }) => !look.timesTried(control.key)),
  );
  const scroll = scrollDown(look, Boolean(work.steps));
  const [scrolling] = rankByWeights(
    'goal',
    scroll ? [{ ...scroll, features: { scroll: 1, depth: look.visit?.depth ?? 0 } }] : [],
  );
  const untried = [
    ...fresh.slice(0, mostRemembered).map(({ control, score }): [string, number] => [control.key, score]),
  ];
  if (scrolling) untried.push([`scroll ${look.viewport()}`, scrolling.score]);

  const again = leads.flatMap(lead => {
    const times = look.timesTried(lead.control.key);
    // A site's menu closes on each of its pages, and is opened again for each of its entries.
    const isOpener = isInPage(lead.control.widget) && look.timesTried(`unfolds ${lead.control.key}`) > 0;
    // So is a drawer, for as long as each opening has led somewhere new.
    const exits = search.views[search.led[lead.control.key] ?? '']?.exits.length ?? 0;
    const promise =
      times < (isOpener ? mostOpenings : mostRepeats + exits) && lead.gesture !== 'left' && lead.gesture !== 'right'
        ? promiseOf(search.led[lead.control.key], look)
        : undefined;
    return promise === undefined
      ? []
      : { ...lead, features: { promise, timesTried: isOpener ? times / mostRepeats : times } };
  });
  const choices = [
    ...[...fresh, ...again].flatMap(lead => follow(lead, look)),
    ...(scrolling ? [scrolling] : []),
    ...waysBack(look, isForEvidence),
  ];
  return choices.map(choice => ({
    ...choice,
    did: choice.did.map(event => (event.type === 'moved' ? { ...event, untried } : event)),
  }));
}

function follow({ control, gesture, item, label = '', features, opensMenu }: Lead, look: Look): GoalChoice[] {
  const { widget, caption, key } = control;
  const target = targetOf(widget, caption);
  const isSwipe = gesture === 'left' || gesture === 'right';
  const action: Action = isSwipe ? { type: 'swipe', direction: gesture, target } : { type: gesture, target };
  const own = { ...features, approached: 0, carried: 0 };
  const worth =
    isInPage(widget) && features.entryPoint ? rankByWeights('goal', [{ features: own }])[0]?.score : undefined;
  const moved = moveOf(key, [caption, label, item ?? (isOnItem(look) ? nameOfItem(look) : undefined) ?? ''], look);
  const isRowAgain = features.promise !== undefined && rowOf(widget) !== undefined && !look.dialog();
  const isOnRow =
    !isInPage(widget) &&
    [features.content, features.item, features.holdsItem, features.mentioned, isRowAgain].some(Boolean);
  const shows = clip(look.texts.flatMap(one => (isWithin(one.widget, widget) ? one.text : [])).join(' | '), 200);
  const did: GoalChoice['did'] = [
    { ...moved, move: { ...moved.move, opensMenu, worth, isOnRow, neighbours: neighboursOf(control, look), shows } },
  ];
  if (caption) did.push({ type: 'ruled-out', key: nameKeyOf(caption) });
  if (isSwipe) did.push({ type: 'acted', act: look.actOf(caption, key) });
  const score = Math.max(features.item ?? 0, features.offers ?? 0, features.namedByGoal ?? 0, features.likeStep ?? 0);
  const suggestion =
    caption && score > 0.05 ? { name: caption, why: 'it may lead there', score: score * 0.9 } : undefined;
  // Screens of two items are alike, so a test must keep the press that chose one.
  const isOwn = isSwipe || item !== undefined || Boolean((features.item ?? features.holdsItem) || features.mentioned);
  const choice = { action, reason: `looks for ${look.nameOfTask()}`, did, target: control, isOwn, suggestion };
  const isSure =
    features.offers === 1 ||
    features.item === 1 ||
    (features.signsIn === 1 && Boolean(look.screen.accountNames?.length));
  return (reaching(control, look) ?? [choice]).map(one => ({ ...one, features, isSure }));
}

function neighboursOf({ widget }: Lead['control'], { controls, dialog }: Look): string[] {
  const isNeighbour = (other: Lead['control']): boolean =>
    other.widget !== widget && other.widget.parent === widget.parent && !rowOf(other.widget) && other.caption !== '';
  return isInPage(widget) || dialog()
    ? []
    : controls
        .filter(isNeighbour)
        .slice(-mostInBar)
        .map(({ caption }) => nameKeyOf(caption));
}

function waysBack(look: Look, isForEvidence: boolean): GoalChoice[] {
  const { state, visit, context, work } = look;
  const key = `back ${visit?.view ?? ''}`;
  const times = look.timesTried(key);
  const before = state.search.led[key] ?? state.trail.at(-2)?.view;
  const promise = promiseOf(before, look);
  const reason = `looks for ${look.nameOfTask()}`;
  // Only a screen that is opened anew shows what was saved, and an editor may save as it is left.
  const looksAgain = Number(
    isForEvidence && work.act !== undefined && work.act.view === visit?.view && !work.act.hasLeft,
  );
  const features = promise === undefined ? { back: 1, looksAgain } : { promise, timesTried: times, looksAgain };
  // Before the first screen behind a sign-in lies the sign-in.
  const isAtLanding = visit?.place === state.landing && look.isPage();
  // Nothing that an act has made lies behind the app's first screen.
  const wouldLeave = isForEvidence && !looksAgain && before === undefined && visit?.place === state.landing;
  const isOpen =
    before !== outside &&
    !wouldLeave &&
    !(state.isSignedIn && (before === undefined || isAtLanding)) &&
    times < (promise === undefined ? mostBlindBacks - Number(before === undefined) : mostRepeats * 2);
  const asInTest = Number(wayToProof(look)?.action === 'back');
  const back: GoalChoice[] = isOpen
    ? [{ action: { type: 'back' }, reason, features: { ...features, asInTest }, did: [moveOf(key, [], look)] }]
    : [];

  const scroller = scrollerOf(undefined, context.layout);
  const above = Object.entries(state.search.views).find(([, { exits }]) =>
    exits.some(exit => exit.startsWith('scroll') && state.search.led[exit] === visit?.view),
  );
  const upwards =
    above && scroller && !isInPage(scroller) && above[0] !== visit?.view ? promiseOf(above[0], look) : undefined;
  const upKey = `up ${visit?.view ?? ''}`;
  if (upwards === undefined || !scroller || look.timesTried(upKey) > 1) return back;
  const { move } = moveOf(upKey, [], look);
  return [
    ...back,
    {
      action: swipeIn(scroller, 'down'),
      reason,
      features: { promise: upwards },
      did: [{ type: 'moved', move: { ...move, isScroll: true } }],
    },
  ];
}

/** The best score that known ways from a view reach, less the moves there. Undefined if they reach nothing untried. */
function promiseOf(start: string | undefined, { state, visit, work, task }: Look): number | undefined {
  const { views, led, times }: Search = state.search;
  const distances = new Map(start === undefined || start === visit?.view ? [] : [[start, 1]]);
  let best: number | undefined;
  for (const [view, distance] of distances) {
    if (view === outside) continue;
    const known = views[view];
    const scores =
      known && !known.isStale ? known.untried.flatMap(([key, score]) => (times[key] ? [] : score)) : [unseen];
    const mayShow =
      work.act?.view === view &&
      ((work.act.saves === true && (task.kind !== 'add' || state.home !== undefined)) || task.kind === 'set');
    if (mayShow && !work.steps && !times[seenAgain]) scores.push(ofAct);
    for (const score of scores) best = Math.max(best ?? -Infinity, score - distance * perMove);
    const behind = state.trail[state.trail.findIndex(one => one.view === view) - 1]?.view;
    for (const next of [...(known?.exits.map(key => led[key]) ?? []), behind])
      if (next !== undefined && next !== visit?.view && !distances.has(next)) distances.set(next, distance + 1);
  }
  return best;
}
