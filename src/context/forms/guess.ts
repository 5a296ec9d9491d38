import { heightOf, widthOf } from '../../screen/bounds.js';
import { ancestorOf, idNameOf } from '../../screen/screen.js';
import { describeType } from '../fields/classify.js';
import type { Field } from '../fields/field.js';
import { parseInputType } from '../fields/input-type.js';
import { interpretLabel } from '../fields/interpret.js';
import { isLastingSecret } from '../fields/secret-names.js';
import { categoryOf, isSecret, type FieldType } from '../kinds.js';
import { isInPage, isOnScreen } from '../layout.js';
import { settle, type Draft } from './draft.js';

type Guess = [type: FieldType, confidence: number, reason: string];

/** Gives each field that says little or nothing of itself the type that its surroundings suggest. */
export function guessUnknown(form: Draft, earlier: readonly string[]): void {
  const known = form.fields.filter(({ confidence }) => confidence >= 0.5);
  for (const [at, field] of form.fields.entries()) {
    const guess =
      accountName(field, at, form) ?? (field.confidence < 0.5 ? guessFor(field, known, form, earlier) : undefined);
    if (guess && guess[1] > field.confidence && (field.widget.password || !isLastingSecret(guess[0])))
      settle(field, ...guess);
  }
}

function guessFor(field: Field, known: readonly Field[], form: Draft, earlier: readonly string[]): Guess | undefined {
  return (
    routeEnd(field, known, form) ??
    byHeading(field, form) ??
    byEarlierScreen(field, form, earlier) ??
    byPlace(field, form) ??
    byCompany(field, known, form)
  );
}

function accountName(field: Field, at: number, form: Draft): Guess | undefined {
  if (form.fields[at + 1]?.type !== 'password' || form.has('email', 'username', 'phone') || isSecret(field.type))
    return undefined;
  return ['username', 0.7, 'it is the field before a password'];
}

/** "From" and "To" alone say nothing of what lies between them. */
function routeEnd(field: Field, known: readonly Field[], form: Draft): Guess | undefined {
  if (!field.end || field.type !== 'other') return undefined;
  if (form.has('message') && form.has('title') && field.end === 'finish')
    return ['email', 0.7, 'it is the addressee of a message'];
  const isRange = (type: FieldType): boolean => ['numeric', 'geography'].includes(categoryOf(type));
  const partner = known.find(other => other.end && other.end !== field.end && isRange(other.type));
  if (partner) return [partner.type, 0.65, `it is the other end of "${partner.label}"`];
  const subject = headingMeaning(form);
  if (subject && isRange(subject)) return [subject, 0.6, `it is one end of a range of ${describeType(subject)}`];
  const isPair = form.fields.some(other => other.end && other.end !== field.end);
  const travels = form.screenSays('cues', 'travel');
  if (!travels && !isPair && field.end === 'finish' && form.reader.read(field.label).words.length === 1)
    return ['email', 0.62, 'it is an addressee'];
  return travels || isPair ? ['place', travels ? 0.8 : 0.55, 'it is one end of a route'] : undefined;
}

function headingMeaning(form: Draft): FieldType | undefined {
  return form.headings.map(text => interpretLabel(text, form.reader)).find(meaning => meaning?.strength === 1)?.type;
}

/** A screen that asks one question puts it in the heading. */
function byHeading(field: Field, form: Draft): Guess | undefined {
  if (form.fields.length > 1 || field.widget.password) return undefined;
  if (form.submitSays('search')) return ['search', 0.7, 'its button says search'];
  if (form.screenSays('cues', 'code-sent') && form.screenSays('fields', 'code'))
    return ['otp', 0.7, 'the screen says that a code was sent'];
  const type = headingMeaning(form);
  if (type) return [type, 0.55, `the heading says ${describeType(type)}`];
  if (form.screenSays('fields', 'search')) return ['search', 0.6, 'it is on a search screen'];
  if (form.screenSays('cues', 'name'))
    return [form.screenSays('cues', 'person') ? 'full-name' : 'title', 0.5, 'the heading asks for a name'];
  return undefined;
}

/** A bare field that comes after "Change e-mail" is for an e-mail address. */
function byEarlierScreen(field: Field, form: Draft, earlier: readonly string[]): Guess | undefined {
  if (form.fields.length > 1 || field.label || field.widget.password) return undefined;
  const named = earlier
    .map(text => interpretLabel(text, form.reader))
    .map(meaning => ((meaning?.strength ?? 0) > 0.5 ? meaning?.type : undefined));
  // A menu names many kinds, and then only the item that was pressed counts.
  const types = new Set(named.filter(type => type !== undefined));
  const type = types.size === 1 ? [...types][0] : named[0];
  return type && [type, 0.5, `the screen before it says ${describeType(type)}`];
}

function byPlace({ widget, type, label }: Field, form: Draft): Guess | undefined {
  const { line, screen } = form.layout;
  if (!isOnScreen(widget)) return undefined;
  if (heightOf(widget.bounds) > line * 8) return ['message', 0.6, 'it is as large as a page'];
  if (type !== 'other') return undefined;
  // A Compose field's bounds take in its label and helper text.
  const isTall = heightOf(widget.bounds) > line * (widget.children.length ? 4 : 3) && widthOf(widget.bounds) > line * 3;
  if (isTall || widget.multiline || parseInputType(widget.inputType)?.multiline)
    return ['message', 0.55, 'it takes several lines of text'];
  if (form.fields.length > 1) return undefined;
  const isFullScreen = heightOf(screen.bounds) > widthOf(screen.bounds) * 1.4;
  const isOnTop = isFullScreen && widget.bounds[1] - screen.bounds[1] < line * 2.8;
  const hasButtonBelow = (form.submit?.widget.bounds[1] ?? 0) >= widget.bounds[3];
  if ((isOnTop && !hasButtonBelow) || ancestorOf(widget, ({ role }) => role === 'toolbar', 4))
    return ['search', 0.55, 'it is alone in the top bar'];
  const isAtBottom = isFullScreen && screen.bounds[3] - widget.bounds[3] < line * 3;
  const isUnnamed = !label || form.reader.read(label).has('cues', 'prompt');
  if ((form.submitSays('send') && isUnnamed) || isAtBottom) return ['message', 0.5, 'it is where a message is written'];
  if (/AutoComplete/.test(widget.className)) return ['search', 0.45, 'it suggests as one types'];
  const isNew = [label, ...form.headings].some(text => form.reader.read(text).has('cues', 'new'));
  const isDialog = !isFullScreen || form.submit?.widget.resourceId === 'android:id/button1';
  return isNew || isDialog ? ['title', 0.4, 'it is the only field of a dialog or a new item'] : undefined;
}

/** `score1` and `score2` are of one kind, and a field among numbers is a number. */
function byCompany(field: Field, known: readonly Field[], form: Draft): Guess | undefined {
  if (field.type !== 'other') return undefined;
  const stem = ({ widget }: Field): string => idNameOf(widget).replace(/(?<!\d)\d+$/, '');
  const twin = stem(field) === idNameOf(field.widget) ? undefined : known.find(other => stem(other) === stem(field));
  if (twin) return [twin.type, 0.5, `its id is numbered like that of "${twin.label}"`];
  const isNarrow =
    isOnScreen(field.widget) &&
    !isInPage(field.widget) &&
    !/\p{L}/u.test(field.value) &&
    widthOf(field.widget.bounds) < widthOf(form.layout.screen.bounds) / 3;
  if (form.isMostlyNumbers || isNarrow || form.screenSays('glossaries', 'numeric'))
    return ['number', 0.35, isNarrow ? 'it is too narrow for words' : 'it stands among numbers'];
  return form.fields[0] === field && !field.label ? ['title', 0.3, 'it is the nameless first field'] : undefined;
}
