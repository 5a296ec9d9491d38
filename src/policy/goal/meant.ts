// Whether a screen says that a form, or a group of inputs, is the one that a task is about.
import { stemmer } from 'stemmer';
import type { Form, Purpose } from '../../context/forms/form.js';
import { pattern } from '../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import { isTemporal } from '../../fill/constraints/calendar.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { conceptsOf, coverageOf } from '../../guide/lexical/lexical.js';
import { proceeds, saysSave } from './sending.js';
import { rowOf } from '../../context/selectors/generate.js';
import { leadingVerb, verbWords } from '../../guide/goal/verbs.js';
import { isOnItem, nameOfItem } from './item.js';
import { enough, isAsInTest, wordsOfId, type Look } from './look.js';
import type { Placement } from './placing.js';
import { isAdder, isSameThing, nounOf, saysVerb } from './captions.js';
import { isOpenedAsIn } from './precedents/button.js';
import { isAbout, surroundingsOf } from './reading/surroundings.js';
import { contentOf } from './reading/sentence.js';

const mostPages = 6;

/** A form with the values that it takes, and the indexes of those that it leaves over. */
interface Filling {
  form: Form | undefined;
  placements: Placement[];
  open: number[];
}

/** What speaks for a form, whatever the task is to do with it. */
interface Signs {
  purpose: Purpose;
  texts: string[];
  /** Its button says the task's verb, or offers to make something. */
  isOwnButton: boolean;
  makes: boolean;
  /** It is the item's own, if the task has an item. */
  isForIt: boolean;
  /** A test of the same function has used it. */
  isKnown: boolean;
  areAllNamed: boolean;
}

/** Whether the screen says that this is the form, or these the inputs, that the task is about. */
export function isMeant(filling: Filling, look: Look): boolean {
  const { form, placements } = filling;
  const { task, work } = look;
  const purpose = form ? purposeOf(form, look) : 'other';
  if (work.given) return placements.length > 0;
  if (task.kind === 'set' && !task.item && isItemsEditor(look)) return false;
  if (task.isRead)
    return (
      placements.length > 0 &&
      !(
        task.kind === 'add' &&
        (work.act ?? (!work.isUnsaved && !isAdder(look.visit?.opener ?? '') && placements.some(isTaken)))
      ) &&
      (task.kind === 'add' || isAbout(task.thing, surroundingsOf(look)))
    );
  if (!look.hasSeenPlace() || isSentAlready(placements, look)) return false;
  if (task.kind === 'search') return isSearchMeant(filling, purpose, look);
  if (task.kind === 'sign-in' || task.kind === 'sign-up' || task.kind === 'recover')
    return isAccountMeant(form, purpose, look);
  const isOwnButton =
    form?.submit !== undefined && saysVerb({ caption: form.submit.text, widget: form.submit.widget }, look) > 0;
  if (purpose === 'search' || (purpose === 'sign-in' && (form?.fields.length ?? 0) > 1))
    return Boolean(task.isDictated && isOwnButton);
  const makes = form?.submit !== undefined && isAdder(form.submit.text);
  const isOwnAccount = purpose === 'sign-up' && !look.state.isSignedIn && !goalWords.persons.occursIn(task.thing);
  if (task.kind === 'add' && !makes && (purpose === 'recover' || purpose === 'change-password' || isOwnAccount))
    return false;
  const signs = { ...signsOf(filling, look), purpose, isOwnButton, makes };
  if (task.kind === 'set') return isChangeMeant(filling, signs, look);
  if (task.kind === 'add') return isAdditionMeant(filling, signs, look);
  return (task.kind === 'act' || task.kind === 'remove') && isActMeant(filling, signs, look);
}

function isSearchMeant({ form, open }: Filling, purpose: Purpose, look: Look): boolean {
  const { task } = look;
  // "Look up the user Kim" is for the search among users, where there are several.
  const isElsewhere = (): boolean =>
    look.controls.some(
      ({ caption, widget }) =>
        !widget.selected &&
        coverageOf(caption, task.thing) >= enough &&
        !look.says(task.thing, ...(form ? textsOf(form).slice(-3) : [])),
    );
  if (task.thing && isElsewhere()) return false;
  return purpose === 'search' || (task.values.length > 1 && !open.length && form !== undefined);
}

function isAccountMeant(form: Form | undefined, purpose: Purpose, look: Look): boolean {
  const { task, work } = look;
  // The later pages of a sign-up say little of what they are.
  if (task.kind === 'sign-up' && work.act)
    return form !== undefined && purpose !== 'search' && purpose !== 'sign-in' && goesOn(form, look);
  return (
    purpose === task.kind ||
    (form !== undefined &&
      purpose === 'other' &&
      look.says(task.kind.replace('-', ' '), form.submit?.text ?? '', ...form.headings) &&
      !work.act)
  );
}

function signsOf({ form, placements, open }: Filling, look: Look): Omit<Signs, 'purpose' | 'isOwnButton' | 'makes'> {
  const { task } = look;
  const texts = form ? textsOf(form) : [];
  const isForIt =
    task.item === undefined ||
    isOnItem(look) ||
    // Each line of a cart may be a form of its own.
    (form?.fields.length === 1 && form.headings[0] === nameOfItem(look)) ||
    placements.some(({ input }) => input.sort !== 'text') ||
    ('isLoose' in task.item && look.says(task.item.text, ...texts));
  // A test of the same function has filled these very fields, and pressed this button.
  const isKnown =
    form?.submit !== undefined &&
    isAsInTest(task.button, form.submit.widget, [form.submit.text]) &&
    isOpenedAsIn(task.precedents?.[0], look) &&
    placements.some(({ value, input }) => isAsInTest(value.field, input.widget, input.names));
  const areAllNamed =
    !open.length && (isKnown || placements.filter(({ value, fit }) => value.label && fit >= enough).length > 1);

  return { texts, isForIt, isKnown, areAllNamed };
}

function isChangeMeant(
  { form, placements }: Filling,
  { purpose, makes, texts, isForIt, isKnown }: Signs,
  look: Look,
): boolean {
  const { task } = look;
  const isFilled = form?.fields.some(({ value }) => value === nameOfItem(look));
  if (filtersList(form, look) && !isFilled && !task.values.some(({ label }) => taskWords.filterField.has(label)))
    return false;
  if (task.isDictated) return placements.length > 0;
  // A site has many fields that are like a nickname. One in other words is it only in the place that the goal names.
  const isGuessed = ({ value: { label }, input }: Placement): boolean =>
    label !== undefined && input.sort === 'text' && !input.names.some(name => sharesWord(name, label));
  const place = task.where ?? (pattern`\b${taskWords.own} `.test(task.says) ? taskWords.ownPlaces.all.join(' ') : '');
  const isInPlace = !place || place.split(' ').some(word => look.says(word, ...texts));
  if (look.isPage() && !task.item && placements.some(isGuessed) && !isInPlace) return false;
  // Sorting and filtering save nothing.
  const isView = task.values.some(({ label }) => taskWords.sortField.has(label) || taskWords.filterField.has(label));
  if (isView && placements.some(({ input }) => input.sort === 'text') && (form?.fields.length ?? 0) > 1) return false;
  return (
    placements.length > 0 &&
    isForIt &&
    !makes &&
    (task.item !== undefined || !doesMore(form, look)) &&
    // The box for a new comment is not the item's text.
    !taskWords.writing.has(form?.submit?.text) &&
    (isFilled || (purpose !== 'sign-up' && purpose !== 'recover')) &&
    (task.item !== undefined || isKnown || look.says(task.thing, ...texts))
  );
}

function isAdditionMeant({ form, placements }: Filling, { texts, isKnown, areAllNamed }: Signs, look: Look): boolean {
  const { task, work } = look;
  const opener = look.visit?.opener ?? '';
  // "Add holidays" may only ask which.
  if (!form && look.dialog()) return placements.length > 0 && isAdder(opener) && look.says(task.thing, opener);
  if (!form) {
    const isNamed = task.thing !== '' && coverageOf(task.thing, look.title()) >= enough;
    const isNew = isAdder(look.title()) || isAdder(opener) || !saysSave(look.buttonAfterChoices()?.caption ?? '');
    return !work.act && placements.length > 0 && isNamed && isNew && look.buttonAfterChoices() !== undefined;
  }
  if (work.act && !taskWords.proceeding.has(work.act.caption)) return false;
  if (work.act) return goesOn(form, look);
  const name =
    placements.find(({ value }) => value.isName)?.input ?? placements.find(({ input }) => input.sort === 'text')?.input;
  const wasOpenedToAdd = [look.title(), form.submit?.text ?? '', opener, ...form.headings.slice(0, 2)].some(isAdder);
  // A form that comes filled is an item's own, and saving it would rename that.
  const kinds = placements.flatMap(({ input }) =>
    input.sort === 'tick' || input.sort === 'option' ? input.names : [],
  );
  const isEditor = conceptsOf(`${form.submit?.text ?? ''} ${opener} ${form.headings[0] ?? ''}`).includes('edit');
  // A classic dump may give a hint as the field's text.
  const mayBeHint = name?.widget.hint === undefined && !look.controls.some(({ caption }) => isAdder(caption));
  const isBlank = name
    ? !name.value || (mayBeHint && !isInPage(name.widget) && !holdsWords(look.visit?.openerShows ?? '', name.value))
    : proceeds(form.submit?.text) || form.fields.some(({ value, widget }, at) => !value && (!at || !isInPage(widget)));
  const isNamedNew = [look.title(), opener].some(text => isAdder(text) && isSameThing(nounOf(text), task.thing));
  // A name alone fits any blank form that the search comes upon.
  const isAnyForm = !task.thing && task.where === undefined && form.fields.length > 1 && opener !== '' && !areAllNamed;
  const isNew = isNamedNew || (!placements.some(isTaken) && (wasOpenedToAdd || (isBlank && !isEditor && !isAnyForm)));
  // "Put Tea on the rota" is for no form that is called otherwise, wherever the app has spoken of a rota.
  const isCalledOtherwise =
    opener !== '' && (!wasOpenedToAdd || (isAdder(look.title()) && nounOf(look.title()) !== ''));
  const isOtherPlace =
    !task.thing &&
    !look.isPage() &&
    isCalledOtherwise &&
    !taskWords.usualPlaces.has(task.where) &&
    !look.says(task.where ?? '', look.context.app.name);
  // A box with no button, beside a link that adds, only filters.
  const isFilter =
    !form.submit &&
    !isAdder(opener) &&
    look.controls.some(
      ({ caption, widget }) => isInPage(widget) && isAdder(caption) && isSameThing(nounOf(caption), task.thing),
    );
  return (
    isNew &&
    !isFilter &&
    !isOtherPlace &&
    look.isInPlace() &&
    (isKnown || !addsAnother(form, look)) &&
    (areAllNamed || look.says(task.thing, ...texts, ...kinds, look.context.app.name))
  );
}

function isActMeant(
  { form, placements, open }: Filling,
  { texts, isForIt, isOwnButton, areAllNamed }: Signs,
  look: Look,
): boolean {
  const { task, work } = look;
  // It would be done to another item, or to a made-up one.
  const isDescribed = task.item && 'isLoose' in task.item && look.says(task.item.text, ...texts);
  if (task.item && work.item === undefined && !isOnItem(look) && !isDescribed) return false;
  if (!form)
    return (
      placements.length > 0 &&
      isForIt &&
      (work.act !== undefined || look.controls.some(control => saysVerb(control, look) > 0))
    );
  const wasOpenedByIt = look.isNew(form.id) && goesOn(form, look);
  if (wasOpenedByIt) return true;
  const isOnTopic =
    task.isDictated ??
    (nameOfItem(look) !== undefined || look.says(task.thing, ...texts) || (!open.length && placements.length > 0));
  // "Continue" commits to nothing, and the button after it must say the verb.
  const isFirstPage = taskWords.proceeding.has(form.submit?.text) && !open.length && placements.length > 1;
  return (
    isForIt &&
    isOnTopic &&
    (isOwnButton || areAllNamed || isFirstPage || (task.isDictated === true && !task.verb && !open.length))
  );
}

/** A task that names no item is not for the form of whichever one the search has opened. */
function isItemsEditor({ state: { trail, it }, task, title, about, isPage }: Look): boolean {
  const rows = trail.flatMap(({ isOfRow, opener }) => (isOfRow && opener ? opener : []));
  const isNamed = (row: string): boolean => contentOf(row).some(word => holdsWords(`${task.says} ${it ?? ''}`, word));
  const isOwn = conceptsOf(about()).some(concept => concept === 'settings' || concept === 'account');
  return !isPage() && conceptsOf(title())[0] === 'edit' && rows.length > 0 && !rows.some(isNamed) && !isOwn;
}

/** A lone box with no button, right above a native list, only narrows that. */
function filtersList(form: Form | undefined, { controls, task }: Look): boolean {
  const [field, other] = form?.fields ?? [];
  const next = field && controls.find(({ widget }) => widget.index > field.widget.lastIndex);
  const isTyped = task.isDictated && verbWords.type.has(task.verb);
  return (
    !isTyped &&
    !other &&
    !form?.submit &&
    next !== undefined &&
    !isInPage(next.widget) &&
    rowOf(next.widget) !== undefined &&
    rowOf(field?.widget ?? next.widget) === undefined
  );
}

/** A setting is not saved by "Reserve table" or "Pay". */
function doesMore(form: Form | undefined, { task }: Look): boolean {
  const verb = leadingVerb(form?.submit?.text ?? '');
  const isOther = verb !== undefined && (taskWords.buying.has(verb.words) || taskWords.committing.has(verb.words));
  return isOther && coverageOf(verb.words, task.says) < enough;
}

/** A page gives its box for a comment anew after each, often under another id. Nothing is sent twice. */
function isSentAlready(placements: readonly Placement[], { task, work: { act, entered } }: Look): boolean {
  if (!act?.saves || (task.kind !== 'act' && task.kind !== 'add')) return false;
  const isRepeated = placements.some(({ at, input }) => input.sort === 'text' && entered[at] !== undefined);
  return isRepeated || act.presses > mostPages || (act.message !== undefined && task.kind === 'act');
}

/** On a page, words in a field are those of an item that exists. A new one may be "Untitled" or "New note". */
function isTaken({ input, value }: Placement): boolean {
  const hasWords = input.sort === 'text' && isInPage(input.widget) && /\p{L}{2}/u.test(input.value);
  const isFresh = isAdder(input.value) || taskWords.unnamed.occursIn(input.value) || input.value === value.text;
  return hasWords && !isFresh && !isTemporal(input.field.type) && !/^(?:#|\w+:\/\/$)/.test(input.value);
}

/** A search, or the first page of a sign-up, may look like any form. What has opened it then tells. */
export function purposeOf({ purpose, submit, fields }: Form, { visit, context }: Look): Purpose {
  const isLoneBox = purpose === 'other' && !submit && fields.length === 1;
  if (isLoneBox && conceptsOf(visit?.opener ?? '')[0] === 'search') return 'search';
  const actionOf = (text = ''): string | undefined => context.reader.read(text).all('actions')[0]?.meaning.key;
  const [opener, own] = [actionOf(visit?.opener), actionOf(submit?.text)];
  const isOpen = (purpose === 'other' || purpose === 'sign-in') && own !== 'sign-in';
  return isOpen && (opener === 'sign-up' || opener === 'sign-in') ? opener : purpose;
}

/** Whether a form that an act has led to carries that act on, and is not merely on the page after it. */
function goesOn(form: Form, look: Look): boolean {
  const isBare = look.controls.length <= 6;
  const isNext = taskWords.proceeding.has(form.submit?.text) || form.fields.some(({ type }) => type === 'otp');
  const isOwn = look.task.kind === 'act' && (look.dialog() !== undefined || !look.work.act?.saves);
  // What the search for evidence comes upon is another form.
  return (
    !look.state.search.moves &&
    (form.submit !== undefined || form.fields.length > 1 || look.dialog() !== undefined || isNext) &&
    !look.noticeOf('success') &&
    (isNext || isOwn || (isBare && look.task.kind === 'sign-up'))
  );
}

/** "Add alias" is not the form that adds a domain, on whichever page it stands. */
function addsAnother({ submit, headings, fields }: Form, look: Look): boolean {
  const { task, visit } = look;
  // A native button may be known only by its id, which may have any word in it.
  const opener = fields.some(({ widget }) => isInPage(widget)) ? visit?.opener : undefined;
  const [own] = [submit?.text, fields[0]?.label, headings[0], opener].filter(
    text => text && isAdder(text) && nounOf(text),
  );
  return own !== undefined && task.thing !== '' && !isSameThing(nounOf(own), task.thing);
}

export function textsOf({ submit, headings, fields }: Form): string[] {
  const [first] = fields;
  return [
    submit?.text,
    submit && wordsOfId(submit.widget),
    ...headings.slice(0, 3).filter(text => !/[.!]$/.test(text)),
    first?.label,
    first?.placeholder,
    first && wordsOfId(first.widget),
  ].flatMap(text => text || []);
}

function sharesWord(name: string, label: string): boolean {
  const stems = wordsOf(name).map(stemmer);
  return wordsOf(label).some(word => stems.includes(stemmer(word)));
}
