// Keeps track of where the goal is: the way that led here, and where each control of the search has led.
import { rowOf } from '../../context/selectors/generate.js';
import { holdsWords, wordsOf } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import { isLink } from '../../guide/concretize/mismatch.js';
import { digest } from '../../support/hash.js';
import type { Look } from './look.js';
import { nameKeyOf } from './moves.js';
import { outside, type GoalState, type Visit } from './state.js';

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
  // A screen is the same however far it has scrolled, and a native one whatever its lists hold.
  const frame = controls
    .filter(
      ({ widget }) =>
        (isInPage(widget) ? isLink(widget) || (widget.role === 'button' && widget.text) : !rowOf(widget)) ||
        look.dialog(),
    )
    .map(({ key }) => key);
  const isUnchanged = last !== undefined && (move ? move.digest === snapshot.digest : last.place === place);
  const view = isUnchanged
    ? last.view
    : digest(place, [...new Set(frame)].sort(), move?.isScroll ? look.viewport() : '').slice(0, 10);
  const isAtWall = move?.key.startsWith('back') && state.isSignedIn && look.context.forms[0]?.purpose === 'sign-in';
  const led = move ? { ...search.led, [move.key]: isAtWall ? outside : view } : search.led;
  // A link that leads out of the app does nothing, on whichever page it stands.
  const isDead =
    move?.digest === snapshot.digest && controls.some(({ key, widget }) => key === move.key && isLink(widget));
  const times = isDead ? { ...search.times, [`dead ${nameKeyOf(move.captions[0] ?? '')}`]: 1 } : search.times;
  const next = (visits: Visit[]): GoalState => ({
    ...state,
    search: {
      ...search,
      led,
      times: move && visits.at(-1)?.hasUnfolded && !isUnchanged ? { ...times, [`unfolds ${move.key}`]: 1 } : times,
    },
    ...(!trail.length && { landing: place, home: look.isPage() ? keys : undefined }),
    trail: visits.slice(-longestTrail),
  });
  if (isUnchanged)
    return next([...trail.slice(0, -1), { ...last, keys, opener: state.work.act?.result ? undefined : last.opener }]);

  const earlier = trail.findLastIndex(visit => visit.view === view);
  const known = trail[earlier];
  const isBack = move?.key.startsWith('back');
  if (known && (!move || isBack)) return next([...trail.slice(0, earlier), { ...known, keys, stayed: [] }]);
  const title = look.isPage() ? look.title() : undefined;
  const names = title === undefined ? undefined : controls.slice(0, mostKeys).map(({ caption }) => nameKeyOf(caption));
  const isRenamed = (key: string): boolean => {
    const name = names?.[controls.findIndex(control => control.key === key)];
    const count = (all: readonly string[] = []): number => all.filter(one => one === name).length;
    return name !== undefined && last?.title === title && count(names) <= count(last?.names);
  };
  const stayed = keys.filter(key => last?.keys.includes(key) === true || isRenamed(key));
  const isSamePage =
    last !== undefined &&
    (last.place === place || (title !== undefined && last.title === title)) &&
    (move?.isScroll ?? stayed.length >= Math.min(last.keys.length, keys.length) * samePage);
  const before = isBack ? trail.slice(0, -1) : trail;
  const from = before.at(-1);
  // A control that is on both screens is a tab or in a bar, and starts anew.
  const isFromSiteMenu = last?.isSiteMenu === true && !last.stayed.includes(move?.key ?? '');
  const isFromBar = move !== undefined && (keys.includes(move.key) || isFromSiteMenu) && !isSamePage && !isBack;
  // A project's own tabs stay in the project, which the title then still names.
  const isInTitle = (name: string): boolean => holdsWords(look.title(), wordsOf(name).at(-1) ?? '');
  const inherited =
    isBack && from?.place !== place ? [] : (from?.about ?? []).filter(name => !isFromBar || (name && isInTitle(name)));
  // Nor does a site's bar lead to more of the item on whose page it was pressed.
  const isSiteWide = isFromBar && look.isPage();
  const pressed = (move?.captions ?? []).filter((name, at) => !at || !isSiteWide || isInTitle(name));
  const about = [...inherited, ...pressed.toReversed()].slice(-mostAbout);
  const opener = move?.isScroll ? from?.opener : move?.captions[0];
  const hasUnfolded = isSamePage && !move?.isScroll && stayed.length < keys.length;
  const shown = last?.hasUnfolded ? last.keys.filter(key => !last.stayed.includes(key)) : [];
  const menu = isSamePage ? (last.menu?.length ? last.menu : shown) : undefined;
  const isSiteMenu = isSamePage && (isFromSiteMenu || state.home?.includes(move?.key ?? '') === true);
  // The links of a page's bar lead to its neighbours, and a menu is part of its page.
  const level = from?.depth ?? 0;
  const further = !look.isPage()
    ? level + Number(Boolean(move?.captions.length))
    : isSamePage
      ? level
      : isFromSiteMenu || state.home?.includes(move?.key ?? '')
        ? 1
        : isFromBar
          ? Math.max(1, level)
          : level + Number(Boolean(move?.captions.length));
  const depth = Math.min(further, search.views[view]?.depth ?? Infinity);
  const kept = (isSamePage && !isBack) || (isBack && from?.place === place) ? before.slice(0, -1) : before;
  return next([
    ...kept.map(visit => ({ ...visit, keys: [], stayed: [], names: undefined, menu: undefined })),
    {
      view,
      place,
      title,
      keys,
      names,
      stayed,
      about,
      depth,
      opener,
      worth: search.worths?.[move?.key ?? ''],
      hasUnfolded,
      isSiteMenu,
      menu,
    },
  ]);
}
