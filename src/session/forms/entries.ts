import type { Field } from '../../context/fields/field.js';
import { shapeOf } from '../../context/fields/value-shapes.js';
import { categoryOf, kindOf } from '../../context/kinds.js';
import { isInPage } from '../../context/layout.js';
import type { Decision } from '../../fill/decision.js';
import { FormRules, typableIn, type FormPast } from '../../fill/form-rules.js';
import { noHistory } from '../../fill/history.js';
import { localeOfCountry } from '../../fill/values/locale.js';
import type { Entry, FormRun, TrackedField } from '../state.js';
import { isHeld, type Turn } from '../turn.js';
import { moveAddress, settingFor } from './address.js';
import { textOf } from './field-text.js';
import type { FormView, Sighting } from './view.js';

/** Decides the visible fields that have no value yet, all at once so that they agree and a model is asked only once. */
export async function decideEntries(turn: Turn, run: FormRun, { sightings }: FormView): Promise<void> {
  const country = sightings.find(
    ({ tracked, field }) =>
      field.type === 'country' &&
      tracked.control === 'chooser' &&
      !tracked.entry &&
      !typableIn(turn.setting).for(field),
  );
  const shown = country && localeOfCountry(country.field.value, turn.setting.context.reader.language);
  moveAddress(shown, turn, run);
  const open = sightings.filter(({ tracked }) => !tracked.entry && !tracked.confirms);
  if (open.length) {
    const form = {
      id: run.id,
      fields: sightings.map(({ field }) => field),
      headings: [run.name],
      submit: undefined,
      purpose: run.purpose,
    };
    const rules = new FormRules(form, settingFor(turn, run), pastOf(turn, run));
    const fixed = sightings.flatMap(sighting =>
      sighting.tracked.entry ? [decisionOf(sighting, sighting.tracked.entry, turn)] : [],
    );
    // Fields that will be left alone are not worth a model's time, and the rest must agree with them as they are.
    for (const decision of rules.decide(fixed)) {
      const sighting = open.find(({ field }) => field === decision.field);
      // A list of countries often starts on the first of the alphabet, whose postcodes we do not know.
      const isStrangeCountry =
        sighting === country && !shown && run.fields.some(({ facts }) => facts.type === 'postal-code');
      const kept =
        sighting && !isStrangeCountry
          ? (keptEntry(sighting, decision, run) ?? heldEntry(sighting, turn, run))
          : undefined;
      if (!sighting || !kept) continue;
      Object.assign(sighting.tracked, { entry: kept, status: 'kept' });
      fixed.push(decisionOf(sighting, kept, turn));
    }
    const { decisions, consultation } = await turn.filler.decide(rules, fixed, () => turn.signal);
    if (consultation) turn.report.prompts.push(consultation.sent);
    turn.report.calls += consultation?.tokens ? 1 : 0;
    turn.report.tokens += consultation?.tokens ?? 0;
    for (const { field, value, source, key, reason, constraints } of decisions) {
      const tracked = open.find(sighting => sighting.field === field)?.tracked;
      if (tracked) tracked.entry ??= { value: key === undefined ? value : '', source, key, reason, constraints };
    }
  }
  for (const { tracked } of sightings) {
    const original = tracked.entry ? undefined : run.fields.find(({ facts }) => facts.id === tracked.confirms);
    if (original?.entry)
      tracked.entry = { ...original.entry, reason: `it repeats "${original.facts.label || 'the field before it'}"` };
    if (run.isSparing && tracked.entry?.value === '' && original?.status === 'kept') tracked.status = 'kept';
  }
}

function pastOf(turn: Turn, run: FormRun): FormPast {
  const find = (id: string): TrackedField | undefined => run.fields.find(({ facts }) => facts.id === id);
  return {
    historyOf: ({ id }) => find(id)?.history ?? noHistory(),
    filled(id) {
      const tracked = find(id);
      return (
        tracked?.entry && {
          type: tracked.facts.type,
          value: textOf(tracked, turn) ?? '',
          constraints: tracked.entry.constraints,
        }
      );
    },
  };
}

function decisionOf({ field, tracked }: Sighting, entry: Entry, turn: Turn): Decision {
  return { ...entry, field, value: textOf(tracked, turn) ?? '', confidence: 1, isUnsure: false };
}

/** The entry of a field that a person would leave as it is. */
function keptEntry({ field, tracked }: Sighting, decision: Decision, run: FormRun): Entry | undefined {
  const kept = (value: string, reason: string): Entry => ({
    value,
    source: 'rules',
    reason,
    constraints: decision.constraints,
  });
  const isNeeded = field.required ?? tracked.history.constraints.required ?? field.generation === 'current';
  if (run.isSparing && !run.submits && !tracked.tries && !tracked.faults && (field.value || !isNeeded))
    return kept(field.widget.password ? '' : field.value, 'the goal does not ask to change it');
  if (decision.source === 'user' || tracked.faults || tracked.tries || run.purpose === 'search') return undefined;
  if (
    field.value &&
    (tracked.control === 'chooser' || (run.fields.length > 1 && isPrefilled(field))) &&
    !tracked.history.refused.includes(field.value)
  )
    return kept(field.widget.password ? '' : field.value, 'the app has filled it in');
  if (tracked.control === 'chooser' && run.editsExisting && field.widget.text)
    return kept(field.widget.text, 'it may be the choice that was saved');
  if (field.value || tracked.history.constraints.required) return undefined;
  if (!decision.value) return kept('', decision.reason);
  // A guess in a field that may stay empty can only do harm, and so can a made-up promo code.
  const marksRequired = run.fields.some(({ facts }) => facts.required);
  const isOptional =
    field.required === false ||
    (tracked.control === 'chooser' && !field.label && !field.placeholder && isInPage(field.widget)) ||
    (marksRequired && !field.required) ||
    (field.type === 'code/promo' && run.fields.length > 1);
  const isRisky = decision.isUnsure || tracked.control === 'chooser' || kindOf(field.type) === 'code';
  return isOptional && isRisky && decision.source === 'rules' ? kept('', 'it is optional') : undefined;
}

/** A field that the guard protects stays as it is, whatever the app says of it. */
function heldEntry({ field, tracked }: Sighting, turn: Turn, run: FormRun): Entry | undefined {
  // What it holds is ours by now, or a goal has named it.
  const isOurs = tracked.hasLanded || tracked.tries > 0 || run.purpose === 'search';
  const hold = isOurs ? turn.guard.type(field) : turn.guard.replace(field, { isRefused: tracked.faults > 0 });
  if (!isHeld(hold, turn)) return undefined;
  return { value: field.widget.password ? '' : field.value, source: 'rules', reason: hold.why, constraints: {} };
}

/** A classic dump of a native field cannot tell a value from an example in the hint, so there nothing is trusted. */
function isPrefilled({ widget, value, type, confidence }: Field): boolean {
  const isTrulyValue = widget.hint !== undefined || isInPage(widget);
  if (!isTrulyValue || widget.password || /^hello ?world$/i.test(value)) return false;
  if (confidence < 0.5) return true;
  if (type === 'email' || type === 'url') return kindOf(shapeOf(value)?.type ?? 'other') === type;
  return categoryOf(type) === 'numeric' || type === 'phone'
    ? /\d/.test(value) && (type !== 'amount' || /[1-9]/.test(value))
    : true;
}
