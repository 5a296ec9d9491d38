import { idNameOf, type Screen } from '../screen/screen.js';
import { LimitError } from '../support/errors.js';
import { digest } from '../support/hash.js';
import { classNameToWords, readAppContext, type AppContext, type AppInfo } from './app-context.js';
import { classify } from './fields/classify.js';
import { readFieldTexts } from './fields/field-texts.js';
import type { Field, FieldTexts, SkippedField } from './fields/field.js';
import { distinctInputs, whySkipped } from './fields/typeable.js';
import { findControls } from './forms/controls.js';
import { Draft } from './forms/draft.js';
import type { Control, Form, Purpose } from './forms/form.js';
import { groupFields, headingsOf } from './forms/grouping.js';
import { guessUnknown } from './forms/guess.js';
import { FieldIds } from './forms/identity.js';
import { reconcile } from './forms/reconcile.js';
import { findSubmit } from './forms/submit.js';
import { categoryOf } from './kinds.js';
import { Reader } from './language/reading.js';
import { around, documentOf, Layout } from './layout.js';

const maxFields = 2000;

/** What a screen means. */
export interface ScreenContext {
  screen: Screen;
  layout: Layout;
  reader: Reader;
  app: AppContext;
  /** The fields to type into, in document order. */
  fields: Field[];
  skipped: SkippedField[];
  earlier: readonly string[];
  /** The main form comes first. */
  forms: Form[];
}

export interface ContextOptions {
  app?: AppInfo | undefined;
  /** The language to assume where the screen's own words leave it open. */
  language?: string | undefined;
  /** What led to this screen, the most telling first: the control that was pressed, the last screen's texts. */
  earlier?: readonly string[] | undefined;
}

export function readContext(screen: Screen, options: ContextOptions = {}): ScreenContext {
  const layout = new Layout(screen);
  if (layout.inputs.length > maxFields)
    throw new LimitError(`The screen has more than the limit of ${maxFields} text fields.`, {
      code: 'dump-too-large',
      remedy: 'Send one screen at a time.',
    });
  const reader = new Reader(sampleTexts(layout), options.language ?? 'en');
  const app = readAppContext(screen, options.app ?? {}, reader);

  const ids = new FieldIds(app.packageName);
  const fields: Field[] = [];
  const skipped: SkippedField[] = [];
  for (const widget of distinctInputs(layout)) {
    const texts = readFieldTexts(widget, layout, reader);
    const field = { ...texts, ...classify(texts, reader), id: ids.next(texts), required: isRequired(texts, reader) };
    const why = whySkipped(field, layout, reader);
    if (why) skipped.push({ ...field, why });
    else fields.push(field);
  }

  const { earlier = [] } = options;
  const controls = fields.length ? findControls(layout) : [];
  const forms = groupFields(fields, controls, reader).map(group =>
    readForm(group, controls, { layout, reader, app, earlier }),
  );
  return {
    screen,
    layout,
    reader,
    app,
    fields,
    skipped,
    earlier,
    forms: forms.sort((a, b) => importance(b) - importance(a)),
  };
}

function readForm(
  fields: Field[],
  controls: Control[],
  { layout, reader, app, earlier }: Pick<ScreenContext, 'layout' | 'reader' | 'app' | 'earlier'>,
): Form {
  const headings = headingsOf(fields, layout);
  const screenName = [app.page, ...layout.screen.fragments.slice(0, 4).map(classNameToWords)].join(' ');
  const draft = new Draft(fields, headings, findSubmit(fields, controls, layout, reader), screenName, layout, reader);
  reconcile(draft);
  guessUnknown(draft, earlier);
  const id = digest(app.activity, ...fields.map(field => field.id));
  return { id, fields, headings, submit: draft.submit, purpose: purposeOf(draft) };
}

/** The interface's own words are those near its fields. Those further off may be a feed in any language. */
function sampleTexts(layout: Layout): string[] {
  const [first] = layout.inputs;
  const captions = first
    ? around(layout.captions, ({ widget }) => widget.index, first.index, 10)
    : layout.captions.slice(0, 30);
  const own = layout.inputs
    .slice(0, 12)
    .map(input => input.hint || (input.password ? '' : input.text) || input.description);
  return [...own, ...captions.map(({ text }) => text)].map(text => text.slice(0, 80));
}

function isRequired({ names, helper }: FieldTexts, reader: Reader): boolean | undefined {
  const texts = [...names.slice(0, 2).map(({ text }) => text), helper.length <= 30 ? helper : ''];
  if (texts.some(text => reader.read(text).has('cues', 'optional'))) return false;
  return texts.some(text => /^[*＊]|[*＊]:?$/.test(text) || reader.read(text).has('cues', 'required')) || undefined;
}

function purposeOf(form: Draft): Purpose {
  const { fields } = form;
  if (fields.some(({ type }) => type === 'search')) return 'search';
  if (
    fields.some(({ generation }) => generation === 'current') &&
    fields.some(({ generation }) => generation === 'new')
  )
    return 'change-password';
  const namesAccount = fields.length <= 2 && form.has('email', 'username', 'phone') && !form.has('password');
  const isAboutRecovery = [...form.headings, form.submit?.text ?? ''].some(text =>
    form.reader.read(text).has('cues', 'recover'),
  );
  if (namesAccount && isAboutRecovery) return 'recover';
  if (form.submitSays('sign-up') && !form.has('code')) return 'sign-up';
  if (form.submitSays('sign-in')) return 'sign-in';
  const confirmsPassword = fields.some(({ type }) => type === 'password-confirm');
  if (confirmsPassword) return form.has('email', 'username', 'phone') ? 'sign-up' : 'other';
  if (!form.has('password', 'email', 'username', 'phone')) return form.submitSays('search') ? 'search' : 'other';
  if (form.screenSays('actions', 'sign-up')) return 'sign-up';
  if (form.screenSays('actions', 'sign-in')) return 'sign-in';
  if (!form.has('password') || !form.has('email', 'username', 'phone') || form.has('host', 'url')) return 'other';
  return fields.length > 2 ? 'sign-up' : 'sign-in';
}

/** The form that the screen is about, as against the search box in its header or the address bar above it. */
function importance({ fields, submit }: Form): number {
  const [first] = fields;
  if (!first) return 0;
  const isQuery = fields.every(({ type }) => categoryOf(type) === 'query');
  const isAddressBar = isQuery && /url|location|address/i.test(idNameOf(first.widget));
  return (
    Math.min(fields.length, 4) +
    (isQuery ? 0 : 2) +
    (submit ? 1 : 0) +
    (documentOf(first.widget).role === 'web-view' ? 1 : 0) +
    (fields.some(({ widget }) => widget.focused) ? 0.5 : 0) -
    (isAddressBar ? 1 : 0)
  );
}
