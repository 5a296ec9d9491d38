import type { Field } from '../../context/fields/field.js';
import { isDial } from '../../context/flow/dials.js';
import { shapeOf } from '../../context/fields/value-shapes.js';
import { categoryOf, kindOf } from '../../context/kinds.js';
import { wordLists } from '../../context/language/word-lists.js';
import { isInPage } from '../../context/layout.js';
import type { Decision } from '../../fill/decision.js';
import { FormRules, typableIn, type FormPast } from '../../fill/form-rules.js';
import { isAccountDetail, noHistory } from '../../fill/history.js';
import { localeOf, localeOfCountry } from '../../fill/values/locale.js';
import { movedTo } from '../../fill/values/persona.js';
import { standsWell } from './dials.js';
import type { Look } from './look.js';
import { moveAddress, otherLocale } from './mend.js';
import { asEntered } from './picked.js';
import { fieldOf, type Entry, type FormRun, type TrackedField } from './state.js';
import type { ShownField } from './view.js';

const { explorersTexts } = wordLists('explorers', ['explorersTexts']);

const mostFieldsOfShortForm = 6;

/** The visible fields that have no value yet. They are decided at once, so that they agree and a model is asked once. */
export interface ValueQuestion {
  rules: FormRules;
  /** The entries with which the new ones must agree. */
  fixed: Decision[];
  entriesOf: (decisions: readonly Decision[]) => Record<string, Entry>;
}

export function valueQuestion(look: Look): ValueQuestion {
  const { run, view, setting } = look;
  const fields = view.shown.map(({ field }) => field);
  const form = { id: run.id, fields, headings: [run.name], submit: undefined, purpose: run.purpose };
  const persona = run.addressLocale ? movedTo(setting.persona, localeOf(run.addressLocale)) : setting.persona;
  const open = new Set(view.shown.filter(isOpen).map(({ field }) => field));
  return {
    rules: new FormRules(form, { ...setting, persona }, pastOf(look)),
    fixed: view.shown.flatMap(({ field, tracked }) =>
      tracked.entry
        ? { ...tracked.entry, field, value: look.textOf(tracked) ?? '', confidence: 1, isUnsure: false }
        : [],
    ),
    entriesOf: decisions =>
      Object.fromEntries(
        decisions
          .filter(({ field }) => open.has(field))
          .map(({ field, value, source, key, reason, constraints }) => [
            field.id,
            { value: key === undefined ? value : '', source, key, reason, constraints },
          ]),
      ),
  };
}

/** Settles the fields that are left alone, which are not worth a model's time. Returns whether others need a value. */
export function keepWhatStands(look: Look): boolean {
  const { run, view, setting, context } = look;
  const country = view.shown.find(
    ({ tracked, field }) =>
      field.type === 'country' && tracked.control === 'chooser' && !tracked.entry && !typableIn(setting).for(field),
  );
  const known = country && localeOfCountry(country.field.value, context.reader.language);
  moveAddress(otherLocale(known, look), run);
  // A list of countries often starts on the first of the alphabet, whose postcodes we do not know.
  const strange = !known && run.fields.some(({ facts }) => facts.type === 'postal-code') ? country : undefined;
  const open = view.shown.filter(isOpen);
  if (!open.length) return false;
  const { rules, fixed } = valueQuestion(look);
  for (const decision of rules.decide(fixed)) {
    const shown = open.find(one => one.field === decision.field && one !== strange);
    const entry = shown && (keptEntry(shown, decision, look) ?? heldEntry(shown, look));
    if (entry) Object.assign(shown.tracked, { entry, status: 'kept' });
  }
  return open.some(isOpen);
}

/** Gives each confirmation the entry of the field that it repeats. */
export function repeatEntries({ run, view }: Look): void {
  for (const { tracked } of view.shown) {
    const original = tracked.entry ? undefined : fieldOf(run, tracked.confirms);
    if (original?.entry)
      tracked.entry = { ...original.entry, reason: `it repeats "${original.facts.label || 'the field before it'}"` };
    if (run.isSparing && tracked.entry?.value === '' && original?.status === 'kept') tracked.status = 'kept';
  }
}

function isOpen({ tracked }: ShownField): boolean {
  return !tracked.entry && !tracked.confirms;
}

function pastOf(look: Look): FormPast {
  return {
    historyOf: ({ id }) => fieldOf(look.run, id)?.history ?? noHistory(),
    filled(id) {
      const tracked = fieldOf(look.run, id);
      if (!tracked?.entry) return undefined;
      return { type: tracked.facts.type, value: look.textOf(tracked) ?? '', constraints: tracked.entry.constraints };
    },
  };
}

/** The entry of a field that a person would leave as it is. */
function keptEntry({ field, tracked }: ShownField, decision: Decision, look: Look): Entry | undefined {
  const { run } = look;
  const kept = (value: string, reason: string): Entry => ({
    value,
    source: 'rules',
    reason,
    constraints: decision.constraints,
  });
  const isNeeded = field.required ?? tracked.history.constraints.required ?? field.generation === 'current';
  const isExtra = field.required === false || (field.type === 'title/tag' && run.fields.length > 1 && !isNeeded);
  // "Anywhere", under the caption "Location".
  const isPreset = /\p{L}/u.test(field.value) && categoryOf(field.type) !== 'numeric' && run.purpose === 'other';
  // A made-up address in "Cc" may be somebody's.
  const isStranger =
    !isNeeded &&
    run.purpose === 'other' &&
    decision.source !== 'user' &&
    ['email', 'phone'].includes(kindOf(field.type)) &&
    look.view.shown.some(one => one.field !== field && one.field.type === field.type);
  const isSpared = run.isSparing ? field.value || !isNeeded : run.isForGoal && (isExtra || isPreset || isStranger);
  if (isSpared && !run.submits && !tracked.tries && !tracked.faults)
    return kept(field.widget.password ? '' : field.value, 'the goal does not ask to change it');
  if (decision.source === 'user' || tracked.faults || tracked.tries || run.purpose === 'search') return undefined;
  if (isDial(field))
    return standsWell(field, look) ? kept(asEntered(tracked, field.value, look), 'the app has set it') : undefined;
  if (
    field.value &&
    (tracked.control === 'chooser' || (run.fields.length > 1 && isPrefilled(field, look))) &&
    !tracked.history.refused.includes(field.value)
  )
    return kept(field.widget.password ? '' : field.value, 'the app has filled it in');
  if (tracked.control === 'chooser' && run.editsExisting && field.widget.text)
    return kept(field.widget.text, 'it may be the choice that was saved');
  if (field.value || tracked.history.constraints.required) return undefined;
  if (!decision.value) return kept('', decision.reason);
  // A guess in a field that may stay empty can only do harm, and so can a made-up promo code.
  const mayStayEmpty =
    isOptional(tracked, run) ||
    (tracked.control === 'chooser' && !field.label && !field.placeholder && isInPage(field.widget)) ||
    (field.type === 'code/promo' && run.fields.length > 1);
  const isRisky = decision.isUnsure || tracked.control === 'chooser' || kindOf(field.type) === 'code';
  const isSkipped =
    isRisky || (isLong(run) && isOptional(tracked, run) && (field.required === false || !isAccountDetail(field.type)));
  return mayStayEmpty && isSkipped && decision.source === 'rules' ? kept('', 'it is optional') : undefined;
}

/** It says so, or other fields are marked as required and it is not. */
export function isOptional({ facts, history }: TrackedField, { fields }: FormRun): boolean {
  const isRequired = history.constraints.required ?? facts.required ?? !fields.some(other => other.facts.required);
  return !isRequired;
}

/** A person fills in only what such a form needs. */
export function isLong({ fields }: FormRun): boolean {
  return fields.filter(({ confirms, box }) => !confirms && !box?.position).length > mostFieldsOfShortForm;
}

/** A field that the guard protects stays as it is, whatever the app says of it. */
function heldEntry({ field, tracked }: ShownField, look: Look): Entry | undefined {
  // What it holds is ours by now, or a goal has named it.
  const isOurs = tracked.hasLanded || tracked.tries > 0 || look.run.purpose === 'search';
  const hold = isOurs ? look.guard.type(field) : look.guard.replace(field, { isRefused: tracked.faults > 0 });
  if (!look.isHeld(hold)) return undefined;
  return { value: field.widget.password ? '' : field.value, source: 'rules', reason: hold.why, constraints: {} };
}

/** A classic dump of a native field cannot tell a value from an example in the hint, so there the form must say "Edit". */
function isPrefilled({ widget, value, type, confidence, names }: Field, { view: { form }, guard }: Look): boolean {
  const saysEdit = (text: string): boolean =>
    guard.screen.read(text).has('change') && guard.screen.read(text).length <= 4;
  const isEditor = form?.purpose === 'other' && [...form.headings, form.submit?.text ?? ''].some(saysEdit);
  // Compose has a field's label and hint as its children, and never as its text.
  const isComposed = names.some(({ source }) => source === 'child');
  const isTrulyValue =
    widget.hint !== undefined || widget.showingHint === false || isComposed || isInPage(widget) || isEditor;
  if (!isTrulyValue || widget.password || explorersTexts.has(value)) return false;
  if (confidence < 0.5) return true;
  if (type === 'email' || type === 'url') return kindOf(shapeOf(value)?.type ?? 'other') === type;
  return categoryOf(type) === 'numeric' || type === 'phone'
    ? /\d/.test(value) && (type !== 'amount' || /[1-9]/.test(value))
    : true;
}
