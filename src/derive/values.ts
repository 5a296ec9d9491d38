// Which of a session's values a test makes anew on each run.
import { kindOf, type Kind } from '../context/kinds.js';
import { holdsWords } from '../context/language/words.js';
import { isoDate, parseMoment } from '../fill/constraints/calendar.js';
import { isAccountDetail } from '../fill/history.js';
import { hasIntent, leadingVerb } from '../guide/goal/verbs.js';
import { numbered } from '../journal/part.js';
import { referenceTo } from '../support/references.js';
import { isDateFormat, relativeDate } from '../testcase/dates.js';
import { passwordLike } from '../testcase/passwords.js';
import { formPartOf } from './condense.js';
import { renderingsOf } from './dates.js';
import { isTelling, wordPattern } from './echoes.js';
import { openerOf, typedIn, type History } from './history.js';
import { intentAt } from './intents.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';
import type { Gesture } from './trail.js';
import { usesOf } from './uses.js';
import type { Variables } from './variables.js';

/** The kinds of text that name a thing. A person's name gets a number only where it is what the list shows. */
const names: Kind[] = ['title', 'organization', 'other'];

/** In stops after a form, on which a date that it picked is looked for. */
const lookAhead = 10;

/** Whether a leg makes an account of the test's own: a sign-up with no name or address of the user's. */
export function makesAccount({ gestures }: Leg): boolean {
  const parts = gestures.map(formPartOf);
  const isUsers = gestures.some(({ variable }, at) => {
    const type = parts[at]?.type;
    return variable !== undefined && type !== undefined && type !== 'password' && isAccountDetail(type);
  });
  return parts.some(part => part?.purpose === 'sign-up') && (!isUsers || parts.some(part => part?.fresh));
}

/** Whether each run of a route finds the app empty of the last run's items. A server keeps them, unless the account is new. */
export function startsAfresh(route: readonly Leg[], clearsData: boolean, { screens }: History): boolean {
  const gestures = route.flatMap(leg => leg.gestures);
  const signIns = gestures.filter(gesture => formPartOf(gesture)?.purpose === 'sign-in');
  const isUsers = signIns.some(({ variable }) => variable !== undefined);
  // A site may show what one account adds to all the others.
  if (gestures.some(({ screen }) => isPage(screens(screen)))) return false;
  return route.some(makesAccount) ? !isUsers : clearsData && !signIns.length;
}

export interface Ownership {
  /** The test has made the account that it is in. */
  ownsAccount: boolean;
  /** What it adds may still be there on its next run. */
  leavesItems: boolean;
}

/** Gives variables to the values of one leg. */
export function addValues(
  leg: Leg,
  { ownsAccount, leavesItems }: Ownership,
  variables: Variables,
  history: History,
): void {
  addDates(leg, variables, history);
  // A test of a refusal must type the value that was refused, and not a fresh one.
  if (leg.outcome?.result === 'rejected') return;
  const parts = leg.gestures.map(formPartOf);
  const offered = leavesItems ? queryOfNewItem(leg, history) : undefined;
  if (offered) variables.add(offered, 'new name', { type: 'fresh', ...numbered(offered) });
  // An administrator's form makes an account too.
  const namesAccount = parts.some(part => part?.fresh) && parts[0]?.purpose !== 'change-password';
  const use = usesOf(history).find(({ steps }) => steps.includes(leg));
  const item = use?.item?.echo.value;
  const hasName =
    item !== undefined || parts.some(part => part?.takesNumber && names.includes(kindOf(part.type ?? 'other')));
  for (const gesture of leg.gestures) {
    const { fresh, takesNumber, standIn, isKeypad, purpose, type = 'other' } = formPartOf(gesture) ?? {};
    const { text = '' } = gesture.action;
    const name = `new ${type.replace(/.*\//, '')}`;
    // The typed password opens a real account, and a test is shared.
    if (standIn && (ownsAccount || namesAccount || isKeypad))
      variables.add(text || referenceTo(type), name, passwordLike(standIn));
    if (fresh && !standIn) variables.add(text, name, { type: 'fresh', ...fresh });
    // An item that the last run has left would make the assertion true before the action.
    const isAsserted =
      text === item ||
      use?.effect === 'saved' ||
      names.includes(kindOf(type)) ||
      (kindOf(type) === 'message' && !hasName);
    if (takesNumber && leavesItems && purpose === 'other' && isAsserted)
      variables.add(text, `new ${labelOf(gesture)}`, { type: 'fresh', ...numbered(text) });
  }
}

/**
 * A search that finds nothing may offer to make an item of that name, as wikis and lists of tags do. The next run would
 * find that item, and not the offer.
 */
function queryOfNewItem(search: Leg, history: History): string | undefined {
  const uses = usesOf(history);
  const use = uses.find(({ steps }) => steps.includes(search));
  const [query] = typedIn(search);
  if (use?.act.purpose !== 'search' || use.effect === 'found' || !query || !isTelling(query)) return undefined;
  const next = uses.find(({ act }) => act.leg.from >= search.to);
  const offer = next?.effect === 'added' && openerOf(next.act.leg, history)?.gestures[0]?.action.target?.label;
  if (!offer || !holdsWords(offer, query)) return undefined;
  return holdsWords(query, offer) || hasIntent(leadingVerb(offer), 'add') ? query : undefined;
}

function addDates({ gestures, from, to }: Leg, variables: Variables, { stops, screens }: History): void {
  const now = stops[from]?.at ?? 0;
  for (const [at, gesture] of gestures.entries()) {
    const { dateFormat, type } = formPartOf(gesture) ?? {};
    const [intent, label] = [intentAt(at, gestures, screens), labelOf(gesture)];
    if (intent?.isDate) {
      const renderings = [...renderingsOf(intent.value)];
      // `set` takes a date in any format, so the one that the app shows serves for both.
      const later = stops.slice(from + 1, to + lookAhead).flatMap(({ screen }) => screens(screen).screen.widgets);
      const isShown = ([text]: [string, string]): boolean =>
        later.some(widget => widget.text.includes(text) && new RegExp(wordPattern([text]), 'u').test(widget.text));
      const [text = intent.value, own] = renderings.find(isShown) ?? [];
      variables.add(text, label, relativeDate(intent.value, now, own));
      variables.setAs(intent.value, text);
      for (const [shown, format] of renderings)
        variables.add(shown, `${label} ${format}`, relativeDate(intent.value, now, format));
    }
    const [text = '', format] = intent
      ? [intent.value, type?.endsWith('/year') && 'YYYY']
      : [gesture.action.text, dateFormat];
    const day = format && isDateFormat(format) && parseMoment(text, format);
    if (day) variables.add(text, label, relativeDate(day.format(isoDate), now, format));
  }
}

function labelOf(gesture: Gesture): string {
  return gesture.action.target?.label?.slice(0, 30) || (formPartOf(gesture)?.type ?? 'value');
}
