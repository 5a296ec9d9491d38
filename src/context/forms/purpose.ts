import { centreOf, heightOf, union, verticalOverlap, type Bounds } from '../../screen/bounds.js';
import { idNameOf } from '../../screen/screen.js';
import { categoryOf, type Kind } from '../kinds.js';
import { effectWords } from '../language/effect-words.js';
import { screenWords } from '../language/screen-words.js';
import { pattern } from '../language/word-lists.js';
import { documentOf, isInPage, isOnScreen } from '../layout.js';
import type { Draft } from './draft.js';
import type { Form, Purpose } from './form.js';
import { isSearch } from './submit.js';

const personKinds: Kind[] = ['password', 'pin', 'email', 'username', 'phone', 'first-name', 'full-name'];

export function purposeOf(form: Draft): Purpose {
  const { fields } = form;
  const [title = ''] = form.headings;
  // A form that is saved may hold a box that filters one of its lists, or the keywords of a new alert.
  const isSaved =
    pattern`^${screenWords.saving}\b`.test(form.submit?.text ?? '') || form.reader.read(title).has('cues', 'new');
  if (isSearch(fields) && !(fields.length > 1 && isSaved)) return 'search';
  if (isFilter(form)) return 'search';
  // A lone box with no button may be named only by its screen: "Search zones".
  if (fields.length === 1 && !form.submit && form.reader.read(title).first('actions', 'search')?.start === 0)
    return 'search';
  if (
    fields.some(({ generation }) => generation === 'current') &&
    fields.some(({ generation }) => generation === 'new')
  )
    return 'change-password';
  const namesAccount = fields.length <= 2 && form.has('email', 'username', 'phone') && !form.has('password');
  // A form that speaks of a password and has no field for it is there to send a new one.
  const isAboutRecovery = [...form.headings.slice(0, 2), form.submit?.text ?? ''].some(
    text =>
      form.reader.read(text).has('cues', 'recover') ||
      form.reader.read(text).first('fields', 'password')?.meaning.weak === false,
  );
  if (namesAccount && isAboutRecovery) return 'recover';
  // A pet or a bicycle is registered too.
  const isOfThing = effectWords.enrolling.has(form.submit?.text ?? '') && !form.has(...personKinds);
  if (form.submitSays('sign-up') && !form.has('code') && !isOfThing) return 'sign-up';
  if (form.submitSays('sign-in')) return 'sign-in';
  const confirmsPassword = fields.some(({ type }) => type === 'password-confirm');
  if (confirmsPassword) return form.has('email', 'username', 'phone') ? 'sign-up' : 'other';
  if (!form.has('password', 'email', 'username', 'phone')) return form.submitSays('search') ? 'search' : 'other';
  if (form.screenSays('actions', 'sign-up')) return 'sign-up';
  // A start page that speaks of signing in may have the form for newcomers beside that one.
  const creates = fields.length > 2 && form.reader.read(form.submit?.text ?? '').has('cues', 'new');
  if (form.screenSays('actions', 'sign-in') && !creates) return 'sign-in';
  if (!form.has('password') || !form.has('email', 'username', 'phone') || form.has('host', 'url')) return 'other';
  const setsPassword = fields.some(field => field.type === 'password' && form.fieldSays(field, 'new'));
  return setsPassword || fields.length > 2 ? 'sign-up' : 'sign-in';
}

/** A box with no button, over a list, that takes either of two things: "Title or author". */
function isFilter({ fields: [field, other], submit, layout }: Draft): boolean {
  if (!field || other || submit || !effectWords.alternatives.occursIn(field.label)) return false;
  return (
    !isInPage(field.widget) && layout.shown.some(({ role, index }) => role === 'list' && index > field.widget.index)
  );
}

/** The form that the screen is about, as against the search box in its header or the address bar above it. */
export function importance({ fields, submit }: Form): number {
  const shown = fields.map(({ widget }) => widget).filter(isOnScreen);
  const [first] = shown;
  if (!first) return 0;
  const isQuery = fields.every(({ type }) => categoryOf(type) === 'query');
  const isAddressBar = isQuery && screenWords.addressBars.isPartOf(idNameOf(first));
  const page = documentOf(first);
  // On a long page, somebody has scrolled to the form that they want, and past the start of one that they do not.
  const isCentred =
    page.role === 'web-view' &&
    page.scrollable &&
    verticalOverlap(union(shown.map(({ bounds }) => bounds)), middleOf(page.bounds)) > 0;
  return (
    Math.min(fields.length, 6) * 0.7 +
    (isQuery ? 0 : 2) +
    (submit ? 1 : 0) +
    (page.role === 'web-view' ? 1 : 0) +
    (isCentred ? 2 : 0) +
    (shown.some(({ focused }) => focused) ? 0.5 : 0) -
    (isAddressBar ? 1 : 0) -
    (fields[0]?.widget === first ? 0 : 3.5)
  );
}

function middleOf(bounds: Bounds): Bounds {
  const [, y] = centreOf(bounds);
  return [bounds[0], y - heightOf(bounds) / 20, bounds[2], y + heightOf(bounds) / 20];
}
