// What a test is called, and how it is tagged.
import { effectWords } from '../context/language/effect-words.js';
import { screenWords } from '../context/language/screen-words.js';
import { holdsWords } from '../context/language/words.js';
import { titleOf } from '../context/place.js';
import { isChanging } from '../context/selectors/generate.js';
import { hasIntent, leadingVerb } from '../guide/goal/verbs.js';
import { acts, collects, opensForm, removes } from '../policy/explore/acts.js';
import { capitalised, squash } from '../support/text.js';
import { actOf, endsInDialog } from './acts.js';
import { formPartOf } from './condense.js';
import { isTelling } from './echoes.js';
import { openerOf, screenAt, typedIn, type History } from './history.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';
import type { Use } from './uses.js';

/** A part of a title that more pages have is their site's. */
const mostPages = 2;

const formNames = {
  'sign-in': 'Sign in',
  'sign-up': 'Sign up',
  'change-password': 'Change the password',
  recover: 'Recover the account',
  search: 'Search',
};

const effectTags: Record<Use['effect'], string[]> = {
  entered: [],
  added: ['add'],
  collected: ['add'],
  saved: ['edit'],
  switched: ['setting'],
  found: [],
  changed: [],
  removed: ['remove'],
  answered: [],
};

/** "Add to cart" says what a form does. "Save" and "Add for £9.50" need their screen's title. */
export function nameOfLeg(leg: Leg, history: History): string {
  const { gestures, from } = leg;
  const purpose = gestures.map(formPartOf).find(Boolean)?.purpose ?? 'other';
  if (purpose !== 'other') return formNames[purpose];
  if (gestures[0]?.action.type === 'open') return 'Verify the e-mail address';
  const opener = openerOf(leg, history)?.gestures[0]?.action.target?.label ?? '';
  const title = titleAt(from, history) || (opener.includes(' ') ? opener : (gestures[0]?.action.target?.label ?? ''));
  const submit = gestures.findLast(gesture => !gesture.part || formPartOf(gesture)?.role === 'submit');
  const caption = submit?.action.type === 'tap' ? squash(submit.action.target?.label ?? '') : '';
  // Enter sends one field, and an icon the whole screen.
  if (!caption) return (submit?.action.type !== 'tap' && gestures[0]?.action.target?.label) || title;
  const standsAlone = caption.includes(' ') && !isChanging(caption) && !effectWords.vague.has(caption);
  if (standsAlone || !title) return caption;
  // "Change nickname" says more than "Nickname: OK".
  if (effectWords.vague.has(caption) && holdsWords(leadingVerb(opener)?.rest ?? '', title)) return opener;
  const [verb = ''] = caption.split(' ');
  const saysAct =
    title.toLowerCase().includes(verb.toLowerCase()) || (effectWords.vague.has(caption) && title.includes(' '));
  return saysAct ? title : `${title}: ${verb}`;
}

export function nameOfUse(use: Use, history: History): string {
  const { act, effect, item, checks } = use;
  // The last press of a function may only say "Yes" or "Finish".
  const [first = act.leg] = use.steps;
  const isClosing = act.kind === 'press' && (endsInDialog(first, history) || effectWords.vague.has(act.caption));
  const named = (isClosing && actOf(first, history)) || act;
  const name = nameOfLeg(named.leg, history);
  if (act.choice) return act.choice.label ? `Set ${act.choice.label} to ${act.caption}` : `Choose ${act.caption}`;
  if (effect === 'switched') return `Turn ${act.pressed?.checked ? 'off' : 'on'} ${act.caption}`;
  if (effect === 'collected' && item && name !== named.caption) {
    const verb = named.caption.split(' ')[0] || 'Add';
    return `${verb} ${item.echo.value}${named.isOnItem && !collects(named.caption) ? '' : ` to ${titleAt(item.leg.to, history)}`}`;
  }
  if (effect === 'added' && item && named.kind === 'form') {
    const list = titleAt(item.leg.to, history);
    const isEditing = hasIntent(leadingVerb(name), 'change');
    if (use.isRename && !isEditing) return list ? `Edit an item in ${list}` : 'Edit an item';
    const isVague = !named.caption || effectWords.vague.has(named.caption) || !/\p{sc=Latn}/u.test(named.caption);
    const title = titleAt(named.leg.from, history);
    const opener = openerOf(named.leg, history)?.gestures[0]?.action.target?.label ?? '';
    const isNamed = !named.caption && hasIntent(leadingVerb(name), 'add') && name.includes(' ');
    const isOnPage = isPage(history.screens(named.gesture.screen));
    // On a form with no title, the topmost text is a field's label.
    if (isVague && !isNamed && !use.isRename && (!title || title === list || /[:?]$/.test(title)))
      return leadingVerb(opener)?.rest && (!isOnPage || opensForm(opener))
        ? opener
        : list
          ? `Add an item to ${list}`
          : 'Add an item';
  }
  if (effect !== 'removed') return name;
  const list = titleAt(Math.max(...[...checks.keys()].map(({ to }) => to)), history);
  const caption =
    removes(act.caption) || (acts(act.caption) && act.caption.includes(' ')) ? capitalised(act.caption) : 'Remove';
  return caption.includes(' ') ? caption : list ? `${caption} from ${list}` : `${caption} an item`;
}

/** Its purpose, its effect, and the risks that the session was allowed to take in it. */
export function tagsOf({ act, effect, steps, isRename }: Use): string[] {
  const risks = steps.flatMap(({ gestures }) => gestures.flatMap(({ risks = [] }) => risks));
  if (effect === 'removed') return effectTags.removed;
  const kind = act.purpose !== 'other' ? act.purpose : act.kind === 'form' ? 'form' : [];
  return [...new Set([kind, ...effectTags[isRename ? 'saved' : effect], ...risks].flat())];
}

/** Without the parts of a web page's title that name its site, or an item that the session has added. */
export function titleAt(at: number, history: History): string {
  const { stops, legs } = history;
  const context = screenAt(at, history);
  // A screen with no title has its activity's name, and "main" names nothing.
  if (!context || !isPage(context))
    return screenWords.hosts.has(stops[at]?.title ?? '') && !(context && titleOf(context.layout))
      ? ''
      : (stops[at]?.title ?? '');
  const typed = legs.flatMap(typedIn).filter(isTelling);
  const isOwn = (part: string): boolean =>
    new Set(stops.filter(({ title }) => title.includes(part)).map(({ place }) => place)).size <= mostPages &&
    !typed.some(value => holdsWords(part, value));
  return (stops[at]?.title ?? '').split(/ [|‹·–—-] | \[/).findLast(isOwn) ?? '';
}
