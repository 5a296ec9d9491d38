// The controls that may lead to where a task is done, each with the signs that it does. None of them changes anything.
import { controlSaying } from '../../../context/flow/dialogs.js';
import { meaningOf } from '../../../context/forms/controls.js';
import { pattern } from '../../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import { isInPage, isOnScreen } from '../../../context/layout.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { isEdit } from '../../../guide/abstraction/steps.js';
import { windowOf } from '../../../guide/concretize/pursuit.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { conceptsOf, coverageOf } from '../../../guide/lexical/lexical.js';
import { widgetWords } from '../../../guide/lexical/widget-words.js';
import type { WidgetDescription } from '../../../guide/logic.js';
import { sectionsOf } from '../../../guide/lexical/sections.js';
import { scoreWidgets } from '../../../guide/matching/match.js';
import { isWithin } from '../../../screen/screen.js';
import { isPassed } from '../entries.js';
import { controlHolding, isBeside, isInList, isOnItem, itemOn, textNaming } from '../item.js';
import { enough, wordsOfId, type Control, type Look } from '../look.js';
import { nameKeyOf, seenAgain } from '../moves.js';
import { testedOf } from '../precedents/route.js';
import { isAdder, isSameThing, nounOf } from '../captions.js';
import { closesNotice, isHarmless, isMenu } from './harmless.js';
import { linkSignsOn, tabSignsOf } from './links.js';
import { mappedOf, namingOf, phrasesOf, routeOf } from './likeness.js';
import { formOpenersOn, mentionedAmong } from './named.js';

export interface Lead {
  control: Control;
  gesture: 'tap' | 'long-tap' | 'left' | 'right';
  opensMenu?: boolean | undefined;
  /** The item in whose row it is. */
  item?: string | undefined;
  /** What the screen calls the value that it shows. */
  label?: string | undefined;
  features: Record<string, number>;
}

/** What is left of a score for each later place in a list of usual names. */
const perRank = 0.94;
const [mostUnnamed, longestCaption] = [6, 6];
/** Below this, a page's link is no more like a usual name than any other is. */
const leastUsual = 0.55;
/** In the units of a score: what any menu is worth, and how much more its entries may have of it. */
const [plainWorth, mostCarried] = [2.5, 2.5];

export function leadsOn(look: Look): Lead[] {
  const { task, work, snapshot, visit, screen, context } = look;
  const openers = formOpenersOn(look).filter(control => !snapshot.forbiddenBy(control));
  const mentioned = mentionedAmong(look.controls, look);
  const controls = look.controls.filter(
    control => openers.includes(control) || isHarmless(control, look, mentioned.includes(control)),
  );
  const descriptions = controls.map(({ description }) => description);
  const bestOf = (sources: readonly WidgetDescription[], decay = 1): number[] => {
    const rows = sources.map((source, rank) =>
      scoreWidgets(source, descriptions, snapshot.similarity).map(score => score * decay ** rank),
    );
    return descriptions.map((_, at) => Math.max(0, ...rows.map(row => row[at] ?? 0)));
  };
  const [byRoute, byUsualName] = [
    bestOf(routeOf(look)),
    bestOf(
      widgetWords.entryPoints.all.map(text => ({ text })),
      perRank,
    ),
  ];
  const [phrases, naming, mapped] = [phrasesOf(look), namingOf(look), mappedOf(look)];
  const [item, isAtItem] = [itemOn(look), isOnItem(look)];
  const itemControl = item && !isAtItem ? controlHolding(item.widget, look) : undefined;
  const named = task.values.flatMap(({ mayBePlace, text = '' }) =>
    mayBePlace && !holdsWords(look.about(), text) ? (textNaming(text, look) ?? []) : [],
  );
  const places = named.map(({ widget }) => controlHolding(widget, look));
  const isInPlace = !work.act && (isAtItem || task.values.some((_, at) => isPassed(at, look)));
  const wayIn = wayInOf(look);
  const isAccounts = (caption: string): boolean =>
    screen.accountNames?.some(name => holdsWords(caption, name) || (caption.length > 2 && name.startsWith(caption))) ??
    false;
  const isOwnSetting =
    task.kind === 'set' &&
    !task.item &&
    !task.thing &&
    !goalWords.sorts.occursIn(task.values.map(({ label = '' }) => label.replace(/\S+$/, '')).join(' '));
  const seeksRecord =
    work.act !== undefined && !work.steps && !look.isPage() && (task.kind === 'add' || task.kind === 'act');
  // The rows of the settings are their menu.
  const isInSettings = !look.isPage() && conceptsOf(look.title()).includes('settings');
  const triedRows = look.controls.flatMap(
    ({ widget, key }) => (look.timesTried(key) && !isInPage(widget) && rowOf(widget)?.parent) || [],
  );
  const linkSigns = linkSignsOn(look);
  const sections = sectionsOf(look.words());
  const unnamed = controls.filter(({ caption }) => !caption);

  const leads = controls.flatMap((control, at): Lead | [] => {
    const { widget, caption, key } = control;
    const isOwnRow = item !== undefined && control !== itemControl && isBeside(widget, item.widget, look);
    const isSought = control === itemControl || places.includes(control);
    const row = rowOf(widget);
    const isContent =
      !isSought &&
      !isOwnRow &&
      !isInSettings &&
      (isInList(widget, look.texts) || (row !== undefined && !isInPage(widget) && !look.dialog()));
    // Another item's Edit is never the way, nor another's page to a setting of one's own. A chart's cells are no controls.
    const isListed = isContent && isInList(widget, look.texts);
    const isOthers =
      isListed && !naming(caption) && (isOwnSetting ? !isAccounts(caption) : task.item && look.isRepeated(caption));
    // A page's open menu takes a tap too, which lands on whatever is in its middle.
    const isFrame =
      isInPage(widget) &&
      !isSought &&
      widget.children.length > 1 &&
      controls.filter(other => isWithin(other.widget, widget)).length > 2;
    const isOpener = isInPage(widget) && visit?.hasUnfolded && visit.opener === caption && visit.stayed.includes(key);
    if (
      isOthers ||
      // Back does the same. On a first screen, it may open a drawer.
      (!isInPage(widget) &&
        conceptsOf(caption)[0] === 'back' &&
        Boolean(visit?.depth) &&
        look.state.trail.length > 1) ||
      isFrame ||
      isOpener ||
      look.timesTried(`dead ${nameKeyOf(caption)}`) ||
      unnamed.indexOf(control) >= mostUnnamed
    )
      return [];
    const action = meaningOf({ widget, text: caption }, context.reader)?.action;
    const label = labelOf(control, look);
    const isUnfolded =
      look.state.move?.opensMenu === true || (visit?.hasUnfolded === true && !visit.stayed.includes(key));
    const usual = isMenu(control, look) || taskWords.more.openingOf(caption) ? 1 : (byUsualName[at] ?? 0);
    const isOffered = isUnfolded || isSought || isOwnRow || (usual >= leastUsual && wordsOf(caption).length <= 2);
    const signs = isInPage(widget) ? linkSigns(control, isOffered || visit?.menu?.includes(key) === true) : undefined;
    const isInForm = Boolean(signs?.inForm);
    // A site's own bar leads away from what has been opened.
    const isSites = signs !== undefined && (isUnfolded ? visit?.isSiteMenu : look.state.home?.includes(key)) === true;
    const isOwnLink = signs?.inBar === 1 && !isSites && !visit?.stayed.includes(key);
    const isLeaving = signs ? isSites : (visit?.stayed.includes(key) ?? false);
    const offers =
      (work.act && !work.steps) || (isInForm && wordsOf(caption).length > longestCaption / 2)
        ? 0
        : offerOf(control, isOwnRow || isAtItem || !task.item, look);
    const features = {
      ...(signs ?? (!isContent && !isInPlace && !isOwnRow && tabSignsOf(control, look))),
      entryPoint: 1,
      depth: visit?.depth ?? 0,
      item: Number(isSought),
      inRow: Number(isOwnRow && !isAtItem),
      offers: openers.includes(control) ? 1 : offers,
      mentioned: Number(mentioned.includes(control) && !isSought),
      namedByGoal: Math.max(naming(caption), naming(label ?? '')),
      // What spoke for a menu or a section speaks for its entries.
      carried:
        Math.min(mostCarried, Math.max(0, (visit?.worth ?? 0) - plainWorth)) * (isUnfolded ? 1 : Number(isOwnLink) / 2),
      // Squared, since most names are faintly like any other.
      likeGoal: Math.max(0, ...phrases.map(phrase => snapshot.similarity.between(phrase, caption))) ** 2,
      likeStep: (work.act && !work.steps) || offers < 0 || isInForm || signs?.noLink ? 0 : (byRoute[at] ?? 0) ** 2,
      reopens: Number(task.kind === 'set' && caption === work.act?.opener && !look.timesTried(seenAgain)),
      ...(seeksRecord && recordSignsOf(caption, isContent || isSought, look)),
      leadsThere: mapped(caption),
      usualName: signs && (usual < leastUsual || !isOffered) ? 0 : usual,
      usualSection: Number(sections.some(name => isSameThing(name, caption) && wordsOf(caption).length <= 2)),
      userMenu: Number(isAccounts(caption)),
      listName: Number(
        task.item !== undefined &&
          !item &&
          !isAtItem &&
          caption.endsWith('s') &&
          goalWords.sorts.has(caption.slice(0, -1)),
      ),
      inPlace: Number(isInPlace && !isLeaving),
      arranges: Number(arranges(`${caption} ${isUnfolded ? (visit?.opener ?? '') : ''}`) && !arranges(look.words())),
      unfolded: Number(isUnfolded && !arranges(visit?.opener ?? '')),
      inMenu: Number(visit?.menu?.includes(key) ?? false),
      approached: Number(look.timesTried(`near ${key}`) > 0),
      closesNotice: Number(closesNotice(control, look)),
      signsIn: Number(action === wayIn),
      skips: Number(controlSaying('skip', [{ widget, text: caption }], context.reader) !== undefined),
      stayed: Number(visit?.stayed.includes(key) ?? false),
      leavesItem: Number(isAtItem && isLeaving),
      content: Number(isContent),
      // The items of one list lead to screens that are alike.
      likeRowTried:
        isContent && !mentioned.includes(control) ? triedRows.filter(list => list === row?.parent).length : 0,
      inSettings: Number(isInSettings && task.kind !== 'add' && !task.item && row !== undefined),
      wordy: Number(wordsOf(caption).length > longestCaption),
      // An open menu covers its page, or pushes it aside.
      behindMenu: Number(
        signs !== undefined &&
          visit?.hasUnfolded === true &&
          !isUnfolded &&
          !visit.menu?.includes(key) &&
          !isSought &&
          !isOnScreen(widget),
      ),
      offScreen: Number(!isOnScreen(widget)),
    };
    return {
      control,
      opensMenu: isMenu(control, look),
      gesture: 'tap',
      item: isOwnRow ? item.text : undefined,
      label,
      features,
    };
  });
  const tested = testedOf(look);
  return [...leads, ...(item && !isAtItem && !work.act ? gesturesOn(item, look) : [])].map(lead => ({
    ...lead,
    features: { ...lead.features, asInTest: tested(lead.control, lead.gesture) },
  }));
}

/** What an act has made is listed under a name like "My orders" or "History", and not in the settings or an item. */
function recordSignsOf(caption: string, isItem: boolean, { work }: Look): Lead['features'] {
  const isOfAct = !caption.includes(' ') && holdsWords(work.act?.caption ?? '', caption);
  return {
    keepsRecords: Number(isOfAct || taskWords.records.occursIn(caption)),
    hasNoRecords: Number(isItem || isAdder(caption) || conceptsOf(caption).includes('settings')),
  };
}

/** A control that shows a date or a figure is named by the words before it. */
function labelOf({ widget, caption }: Control, look: Look): string | undefined {
  if (isInPage(widget) || !/\d/.test(caption) || wordsOf(caption).length > longestCaption) return undefined;
  const before = look.texts.filter(text => text.widget.index < widget.index).slice(-2);
  const own = before.slice(before.findLastIndex(text => controlHolding(text.widget, look)) + 1);
  return own.map(({ text }) => text).join(' ') || undefined;
}

/** Sorting and filtering lead nowhere. */
function arranges(text: string): boolean {
  return conceptsOf(text).some(concept => concept === 'sort' || concept === 'filter');
}

/** What changes something mostly takes an account. Where there is none, one is made. */
function wayInOf(look: Look): string {
  const { task, work, screen } = look;
  if (
    ['open', 'search', 'expect', 'steps'].includes(task.kind) ||
    work.act ||
    look.state.isSignedIn ||
    look.hasControlFor('log-out')
  )
    return 'none';
  if (task.kind === 'sign-in' || task.kind === 'recover') return look.timesTried('account') ? 'sign-up' : 'sign-in';
  return task.kind === 'sign-up' || !screen.accountNames?.length ? 'sign-up' : 'sign-in';
}

/** A native list often keeps an item's commands behind a long press, and its removal behind a swipe. */
function gesturesOn({ widget, text }: { widget: Control['widget']; text: string }, look: Look): Lead[] {
  const { task, snapshot } = look;
  const control = controlHolding(widget, look) ?? {
    widget,
    caption: text,
    description: { text },
    key: `${snapshot.place} item`,
  };
  const lead = (gesture: Lead['gesture'], feature: string): Lead => ({
    control: { ...control, key: `${gesture} ${control.key}` },
    gesture,
    features: { entryPoint: 1, [feature]: 1 },
  });
  if (isInPage(widget) || task.kind === 'expect' || snapshot.forbiddenBy(control)) return [];
  const swipes = task.kind === 'remove' ? [lead('left', 'swipesItem'), lead('right', 'swipesItem')] : [];
  return [
    ...(look.controls.some(({ key }) => key === control.key) ? [] : [lead('tap', 'item')]),
    ...(task.kind === 'open' ? [] : [lead('long-tap', 'holdsItem')]),
    ...swipes,
  ];
}

/** From -1 to 1: whether it opens the form that the task needs. "Add alias" speaks against adding a domain. */
function offerOf({ caption, widget }: Control, isForIt: boolean, look: Look): number {
  const { kind, thing } = look.task;
  const texts = [caption, /\p{L}{2}/u.test(widget.text) ? '' : wordsOfId(widget)];
  const { steps } = look.work;
  if (steps)
    return windowOf(steps).some(at => steps.logic.steps.slice(at, at + 1).some(isEdit)) && texts.some(isAdder)
      ? 0.5
      : 0;
  // What is only dictated may be meant for a new item's form.
  if (look.task.isDictated && texts.some(isAdder)) return 0.4;
  if (kind === 'set' || kind === 'remove') {
    const opener = pattern`^${taskWords.editing}\b`.exec(caption)?.[0];
    const isOwn =
      opener !== undefined &&
      (opener === caption || coverageOf(caption.slice(opener.length), `${look.words()} ${look.about()}`) >= enough);
    return isOwn && isForIt ? (kind === 'set' && look.task.item ? 1 : 0.3) : isAdder(caption) ? -0.2 : 0;
  }
  // What no button does may be a box in the item's form.
  if (kind === 'act' && look.task.item && isForIt && taskWords.editing.has(caption)) return 0.3;
  if (!texts.some(isAdder)) return 0;
  // "Block the number" may be done by "Add a number".
  if (kind !== 'add')
    return !isInPage(widget) && nounOf(caption) && coverageOf(nounOf(caption), look.task.says) >= enough ? 0.4 : -0.2;
  // An id may have any word in it, and speaks only for its control.
  const isWorded = widget.text !== '' || widget.description !== '' || widget.children.length > 0;
  const noun = isWorded || isSameThing(nounOf(caption), thing) ? nounOf(caption) : '';
  if (!noun || !thing) return look.says(thing, ...texts, look.context.app.name) ? 0.8 : 0.4;
  // A native app has few such forms, and one may have the thing among its options.
  return isSameThing(noun, thing) ? 1 : isInPage(widget) ? -0.3 : 0;
}
