import type { Field } from '../../context/fields/field.js';
import { isBullets } from '../../context/fields/value-shapes.js';
import { findChoosers } from '../../context/flow/choosers.js';
import { findDials } from '../../context/flow/dials.js';
import { swipeTowards } from '../../context/flow/scrolling.js';
import { meaningOf } from '../../context/forms/controls.js';
import type { Control, Form } from '../../context/forms/form.js';
import { stableIdOf } from '../../context/forms/identity.js';
import { allPressables, pressables } from '../../context/flow/dialogs.js';
import { documentOf, isInPage } from '../../context/layout.js';
import { wordsOf } from '../../context/language/words.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { partOf, typableIn, type Setting } from '../../fill/form-rules.js';
import { commonAncestor, isWithin, type Widget } from '../../screen/screen.js';
import { digest } from '../../support/hash.js';
import type { FormRun, TrackedField } from './state.js';

/** The likeness from which two fields are one. */
const enough = 2;

/** A field of the run that is on the screen now, with what it said of itself when it was first met. */
export interface ShownField {
  tracked: TrackedField;
  field: Field;
}

/** The part of a run's form that is on the screen now. */
export interface FormView {
  form: Form | undefined;
  shown: ShownField[];
  /** Fields of the form that the run has not met. */
  newcomers: Field[];
  submit: Control | undefined;
  /** Whether a widget stands within the form. */
  holds(widget: Widget): boolean;
}

/** `form` names the form where the run has no field on the screen to go by. */
export function viewOf(setting: Setting, run: FormRun, known: { form?: Form; isSameScreen?: boolean } = {}): FormView {
  const { context } = setting;
  const match = (live: readonly Field[], isText: boolean): Map<Field, TrackedField> =>
    matchFields(
      live,
      run.fields.filter(({ control, isReadOnly }) => isText === (control === 'text' || Boolean(isReadOnly))),
      (field, tracked) =>
        known.isSameScreen
          ? Number(field.widget.index === tracked.shownAt) * enough
          : likeness(field, tracked, setting),
    );
  const texts = match(context.fields, true);
  const own = known.form ?? pickForm(context.forms, texts, run);
  const usual = own?.submit ?? loneSubmit(context, run, own);
  const other = run.otherSubmits?.at(-1);
  const submit = other === undefined ? usual : allPressables(context).find(control => keyOfControl(control) === other);
  const holds = spanOf(own, usual, context);
  const choosers = [...findChoosers(context), ...findDials(context)].filter(({ widget }) => holds(widget));
  const matches = new Map([...texts, ...match(choosers, false)]);

  const all = [...new Set([...(own?.fields ?? []), ...texts.keys(), ...choosers])].sort(
    (a, b) => a.widget.index - b.widget.index,
  );
  const shown = all.flatMap(field => {
    const tracked = matches.get(field);
    return tracked ? [{ tracked, field: restored(field, tracked) }] : [];
  });
  // A sliver's label may be out of sight, so it is met only once it has scrolled in.
  const isWhole = ({ widget }: Field): boolean =>
    isInPage(widget) || !swipeTowards(widget, context.layout) || run.reached.includes('up');
  return { form: own, shown, newcomers: all.filter(field => !matches.has(field) && isWhole(field)), submit, holds };
}

export function keyOfControl({ widget, text }: Control): string {
  return digest(widget.resourceId, widget.className, text);
}

function restored(live: Field, { facts, entry, control }: TrackedField): Field {
  const { text } = live.widget;
  // Our own value may read like a hint.
  const value =
    control === 'text' && text && text === entry?.value ? text : text && text === facts.placeholder ? '' : live.value;
  const field = { ...live, ...facts, value };
  // The run ties confirmations itself, since the original may have scrolled away.
  delete field.confirms;
  return field;
}

function pickForm(forms: readonly Form[], matches: ReadonlyMap<Field, TrackedField>, run: FormRun): Form | undefined {
  const known = ({ fields }: Form): number => fields.filter(field => matches.has(field)).length;
  const [best] = forms.toSorted((a, b) => known(b) - known(a));
  if (best && known(best)) return best;
  // A long swipe may leave none of the fields that we knew. What it brings in is ours until our submit has gone by.
  if (run.last.type !== 'scrolled' || run.last.direction !== 'up' || run.submitText !== undefined) return undefined;
  return forms
    .filter(({ purpose }) => purpose !== 'search')
    .sort((a, b) => (a.fields[0]?.widget.index ?? 0) - (b.fields[0]?.widget.index ?? 0))[0];
}

/** The submit control, where all the fields have scrolled away above it. */
function loneSubmit(context: ScreenContext, run: FormRun, form: Form | undefined): Control | undefined {
  if (!run.hasScrolled) return undefined;
  const after = form?.fields.at(-1)?.widget.index ?? 0;
  const controls = pressables(context).filter(({ widget }) => widget.index > after);
  if (run.submitText !== undefined) return controls.find(({ text }) => text === run.submitText);
  return controls.find(control => {
    const { action, strength = 0 } = meaningOf(control, context.reader) ?? {};
    return (
      control.widget.role === 'button' &&
      strength >= 0.75 &&
      action !== 'dismiss' &&
      action !== 'detour' &&
      action !== 'search'
    );
  });
}

/** From the end of the form before it to its own submit control, or else to the next form. */
function spanOf(form: Form | undefined, submit: Control | undefined, context: ScreenContext): FormView['holds'] {
  const anchor = form?.fields[0]?.widget ?? submit?.widget;
  const last = form?.fields.at(-1)?.widget.index ?? -1;
  const others = context.forms
    .filter(other => other !== form)
    .flatMap(({ fields, submit }) => [...fields, ...(submit ? [submit] : [])].map(({ widget }) => widget.index));
  const from = Math.max(-1, ...others.filter(index => index < (anchor?.index ?? 0)));
  const next = Math.min(Infinity, ...others.filter(index => index > (anchor?.index ?? 0)));
  const page = anchor && documentOf(anchor);
  const parts = [...(form?.fields ?? []), ...(submit ? [submit] : [])]
    .map(({ widget }) => widget)
    .sort((a, b) => a.index - b.index);
  const group = anchor && isInPage(anchor) && parts[0] ? commonAncestor(parts[0], parts.at(-1) ?? anchor) : undefined;
  return widget => {
    // Consent boxes are sometimes just under the button.
    const isPastSubmit =
      submit && submit.widget.index > last && widget.index > submit.widget.lastIndex + (widget.checkable ? 4 : 0);
    const isApart = group
      ? !isWithin(widget, group)
      : anchor && form && widget.bounds[3] < anchor.bounds[1] - context.layout.line * 6;
    return (
      widget.index > from && widget.index < next && !isPastSubmit && !isApart && (!page || documentOf(widget) === page)
    );
  };
}

/** Pairs the fields on the screen with those that we know, the surest pairs first. */
function matchFields(
  live: readonly Field[],
  known: readonly TrackedField[],
  scoreOf: (field: Field, tracked: TrackedField) => number,
): Map<Field, TrackedField> {
  const pairs = live
    .slice(0, 100)
    .flatMap(field => known.map(tracked => ({ field, tracked, score: scoreOf(field, tracked) })));
  const matches = new Map<Field, TrackedField>();
  const taken = new Set<TrackedField>();
  for (const { field, tracked } of pairs.filter(({ score }) => score >= enough).sort((a, b) => b.score - a.score)) {
    if (matches.has(field) || taken.has(tracked)) continue;
    matches.set(field, tracked);
    taken.add(tracked);
  }
  return matches;
}

/** Ids are not enough: rows share one, and a field with none is numbered by its place, which scrolling changes. */
function likeness(field: Field, tracked: TrackedField, setting: Setting): number {
  const { widget } = field;
  const id = stableIdOf(widget);
  if (id !== tracked.resourceId) return 0;
  const text = tracked.status === 'pending' && !tracked.tries ? undefined : textOf(tracked, setting);
  const holdsOurs = Boolean(text && !tracked.box && showsText(field, text));
  const { label, placeholder } = tracked.facts;
  const isSameLabel =
    Boolean(label) && (field.label === label || (Boolean(placeholder) && widget.text === placeholder));
  // A wizard shows one input on every page, under another name each time.
  const isRenamed =
    !holdsOurs &&
    !isSameLabel &&
    Boolean(label && field.label) &&
    field.confidence >= 0.5 &&
    field.type !== tracked.facts.type &&
    !field.value;
  if (isRenamed && !(widget.password && tracked.isHidden)) return 0;
  return (
    (id ? 2 : 0) +
    (holdsOurs ? 4 : 0) +
    (isSameLabel ? 3 : 0) +
    (field.id === tracked.facts.id ? 2 : 0) +
    (widget.password && tracked.isHidden ? 2 : 0)
  );
}

/** What a field should hold. Undefined if that is a value of the user's which this process was never given. */
export function textOf({ entry, box }: TrackedField, setting: Setting): string | undefined {
  if (entry?.key === undefined) return entry?.value;
  const value = typableIn(setting).get(entry.key);
  return value !== undefined && box ? partOf(value, box) : value;
}

/** Allows for the field's own formatting, and for bullets. */
export function showsText({ widget }: Field, text: string): boolean {
  if (isBullets(widget.text) && widget.password) return widget.text.length === text.length;
  return widget.text === text || (wordsOf(` ${widget.text}`).join('') || undefined) === wordsOf(` ${text}`).join('');
}
