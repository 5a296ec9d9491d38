// Keeps track of where the goal is: the way that led here, and where each control of the search has led.
import { rowOf } from '../../context/selectors/generate.js';
import { holdsWords, wordsOf } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import { isLink } from '../../guide/concretize/mismatch.js';
import { digest } from '../../support/hash.js';
import type { Control, Look } from './look.js';
import { nameKeyOf, seenAgain } from './moves.js';
import { outside, type GoalState, type Visit } from './state.js';
import { taskWords } from '../../guide/goal/task-words.js';

const [longestTrail, mostAbout, mostKeys] = [12, 8, 200];
/** A screen that has kept this share of its controls has only opened a menu, or changed in part. */
const samePage = 0.8;

export function withVisit(look: Look): GoalState {
  const { state, snapshot, controls } = look;
  const { trail, move, search } = state;
  const { place } = snapshot;
  const last = trail.at(-1);
  if (move?.hasSwiped && last?.place === place) return state;
  const keys = [...new Set(controls.map(({ key }) => key))].slice(0, mostKeys);
  const isUnchanged = last !== undefined && (move ? move.digest === snapshot.digest : last.place === place);
  const view = isUnchanged ? last.view : viewOf(look);
  const visits = isUnchanged
    ? [...trail.slice(0, -1), { ...last, keys, opener: state.work.act?.result ? undefined : last.opener }]
    : trailTo(view, keys, look);

  const isAtWall = move?.key.startsWith('back') && state.isSignedIn && look.context.forms[0]?.purpose === 'sign-in';
  const led = move ? { ...search.led, [move.key]: isAtWall ? outside : view } : search.led;
  // A link that leads out of the app does nothing, on whichever page it stands.
  const isDead =
    move?.digest === snapshot.digest && controls.some(({ key, widget }) => key === move.key && isLink(widget));
  const times = {
    ...search.times,
    ...(move &&
      !isUnchanged &&
      state.work.act?.view === view &&
      search.moves > 0 &&
      !move.key.startsWith('back') && { [seenAgain]: 1 }),
    ...(isDead && { [`dead ${nameKeyOf(move.captions[0] ?? '')}`]: 1 }),
    ...(move && !isUnchanged && visits.at(-1)?.hasUnfolded && { [`unfolds ${move.key}`]: 1 }),
  };
  return {
    ...state,
    search: { ...search, led, times },
    ...(!trail.length && { landing: place, home: look.isPage() ? keys : undefined }),
    trail: visits.slice(-longestTrail),
  };
}

/** A screen is the same however far it has scrolled, and a native one whatever its lists hold. */
function viewOf(look: Look): string {
  const isFrame = ({ widget }: Control): boolean =>
    isInPage(widget) ? isLink(widget) || (widget.role === 'button' && widget.text !== '') : !rowOf(widget);
  const frame = look.controls.filter(control => isFrame(control) || look.dialog()).map(({ key }) => key);
  const viewport = look.state.move?.isScroll ? look.viewport() : '';
  return digest(look.snapshot.place, [...new Set(frame)].sort(), viewport).slice(0, 10);
}

function trailTo(view: string, keys: string[], look: Look): Visit[] {
  const { trail, move, search, home } = look.state;
  const { place } = look.snapshot;
  const last = trail.at(-1);
  const earlier = trail.findLastIndex(visit => visit.view === view);
  const known = trail[earlier];
  const isBack = move?.key.startsWith('back');
  // A native form that is sent gives way to a screen before it.
  const hasReturned = move !== undefined && move.key === look.work.act?.key && !look.isPage();
  if (known && (!move || isBack || hasReturned)) return [...trail.slice(0, earlier), { ...known, keys, stayed: [] }];

  const { title, names, stayed } = comparedWith(last, keys, look);
  const isSamePage =
    last !== undefined &&
    (last.place === place || (title !== undefined && last.title === title)) &&
    (move?.isScroll ?? stayed.length >= Math.min(last.keys.length, keys.length) * samePage);
  const before = isBack ? trail.slice(0, -1) : trail;
  const from = before.at(-1);
  const isFromSiteMenu = last?.isSiteMenu === true && !last.stayed.includes(move?.key ?? '');
  const isFromSite = isFromSiteMenu || home?.includes(move?.key ?? '') === true;
  // A control that is on both screens is a tab or in a bar, and starts anew.
  const isFromBar =
    move !== undefined &&
    (keys.includes(move.key) || isFromSiteMenu || keepsNeighbours(look)) &&
    !isSamePage &&
    !isBack;

  const level = from?.depth ?? 0;
  const deeper = level + Number(Boolean(move?.captions.length));
  // A menu is part of its page, and the links of a page's bar lead to its neighbours.
  const onSite = isSamePage ? level : isFromSite ? 1 : isFromBar ? Math.max(1, level) : deeper;
  const unfolded = last?.hasUnfolded ? last.keys.filter(key => !last.stayed.includes(key)) : [];
  const visit: Visit = {
    view,
    place,
    title,
    keys,
    names,
    stayed,
    about: aboutAfter(isBack && from?.place !== place ? [] : (from?.about ?? []), isFromBar, look),
    depth: Math.min(look.isPage() ? onSite : deeper, search.views[view]?.depth ?? Infinity),
    opener: move?.isScroll ? from?.opener : move?.captions[0],
    openerShows: move?.isScroll ? from?.openerShows : move?.shows,
    worth: search.worths?.[move?.key ?? ''],
    isOfRow: move?.isOnRow === true || (from?.isOfRow === true && (isSamePage || look.dialog() !== undefined)),
    isByRow: move?.isScroll ? from?.isByRow : move?.isOnRow,
    hasUnfolded: isSamePage && !move?.isScroll && stayed.length < keys.length,
    isSiteMenu: isSamePage && isFromSite,
    menu: isSamePage ? (last.menu?.length ? last.menu : unfolded) : undefined,
  };
  const kept = (isSamePage && !isBack) || (isBack && from?.place === place) ? before.slice(0, -1) : before;
  return [...kept.map(one => ({ ...one, keys: [], stayed: [], names: undefined, menu: undefined })), visit];
}

/** A native control's key has its screen in it, so a bar of tabs is known by its names. */
function keepsNeighbours({ state: { move }, controls }: Look): boolean {
  return controls.filter(({ caption }) => move?.neighbours?.includes(nameKeyOf(caption))).length > 1;
}

function comparedWith(last: Visit | undefined, keys: string[], look: Look): Pick<Visit, 'title' | 'names' | 'stayed'> {
  const { controls } = look;
  const title = look.isPage() ? look.title() : undefined;
  const names = look.isPage() ? controls.slice(0, mostKeys).map(({ caption }) => nameKeyOf(caption)) : undefined;
  const hasNewNeighbours = (key: string): boolean => {
    const name = names?.[controls.findIndex(control => control.key === key)];
    const count = (all: readonly string[] = []): number => all.filter(one => one === name).length;
    return name !== undefined && last?.title === title && count(names) <= count(last?.names);
  };
  return { title, names, stayed: keys.filter(key => last?.keys.includes(key) === true || hasNewNeighbours(key)) };
}

function aboutAfter(earlier: readonly string[], isFromBar: boolean, look: Look): string[] {
  // A project's own tabs stay in the project, which the title then still names.
  const isInTitle = (name: string): boolean => holdsWords(look.title(), wordsOf(name).at(-1) ?? '');
  if (
    !look.isPage() &&
    look.snapshot.place === look.state.landing &&
    !look.dialog() &&
    look.state.trail.at(-1)?.place !== look.state.landing
  )
    return [];
  const opensDrawer = taskWords.drawers.isPartOf(look.state.move?.captions[0] ?? '');
  const inherited = earlier.filter(name => !opensDrawer && (!isFromBar || (name && isInTitle(name))));
  // Nor does a site's bar lead to more of the item on whose page it was pressed.
  const isSiteWide = isFromBar && look.isPage();
  const pressed = (look.state.move?.captions ?? []).filter((name, at) => !at || !isSiteWide || isInTitle(name));
  return [...inherited, ...pressed.toReversed()].slice(-mostAbout);
}
