// The candidates that enter a task's values and send its form, once the form is known to be the one that it means.
import type { Field } from '../../context/fields/field.js';
import { isDial } from '../../context/flow/dials.js';
import type { Form } from '../../context/forms/form.js';
import { holdsWords } from '../../context/language/words.js';
import { isInPage, isOnScreen } from '../../context/layout.js';
import { sameBounds } from '../../screen/bounds.js';
import { tapOn } from '../action.js';
import { beginning } from '../form/due.js';
import type { FormOrder } from '../form/state.js';
import { turn } from '../form/turning.js';
import { plainestFirst, proceeds } from './sending.js';
import { keyOfControl } from '../form/view.js';
import type { Input } from './inputs.js';
import { isCommand } from './search/commands.js';
import { enough, type Control, type Look } from './look.js';
import { moveOf, reaching, scrollDown } from './moves.js';
import { isShown, type Placement } from './placing.js';
import { textFor, valueOn } from './shown-values.js';
import { isSaver, saysVerb } from './captions.js';
import { heldBack, press } from './pressing.js';
import type { GoalChoice, Work } from './state.js';
import { entriesOn, totalFit, type Entry } from './entries.js';
import { kindOf } from '../../context/kinds.js';

/** From this fit on, a value's input is not in doubt. */
const sureFit = 0.85;
const [mostPresses, fewestDetails] = [2, 3];

export function enteringChoices(look: Look): GoalChoice[] {
  return entriesOn(look)
    .slice(0, 3)
    .flatMap(entry => {
      const fit = entry.placements.length ? totalFit(entry) / entry.placements.length : 1;
      const isSure = !entry.open.length && entry.placements.every(one => one.fit >= sureFit);
      return choicesFor(entry, look).map(choice => ({
        ...choice,
        isSure: isSure && !choice.end,
        features: { enters: 1, match: fit, ...choice.features },
      }));
    });
}

function choicesFor(entry: Entry, look: Look): GoalChoice[] {
  const { form, placements, open, sender } = entry;
  const { task, work, screen } = look;
  const fields = { ...work.fields, ...fieldsOf(entry, look) };
  const saver = form ? undefined : saverOf(entry, look);
  const isWizard = task.kind === 'sign-up' || proceeds(form?.submit?.text);
  const further = open.length && form ? scrollDown(look) : undefined;
  // Options may take effect one by one, but a form is not begun with a value that has nowhere to go.
  const areOptions = !form && placements.every(({ input }) => input.sort === 'tick' || input.sort === 'option');
  // Only a setting that has a name may be on another screen.
  const isStranded =
    saver !== undefined &&
    (task.kind === 'add' ||
      work.given !== undefined ||
      (task.kind === 'set' && open.some(at => task.values[at]?.label === undefined)));
  if (open.length && !further && !isWizard && (isStranded || !areOptions || !placements.length)) return [];

  const next = placements.find(
    one => !isForForm(one.input, form, look) && !work.entered[one.at] && !isShown(one, look),
  );
  if (next) return enter(next, Boolean(form ?? saver), look);
  // The tap on an option may have missed.
  const isLost = ({ at, input, value, fit }: Placement): boolean =>
    input.sort === 'list' &&
    fit >= enough &&
    isInPage(input.widget) &&
    !holdsWords(input.value, work.options?.[at] ?? value.text ?? '');
  if (form && placements.some(one => isLost(one) && !isShown(one, look))) return [];
  if (open.length && further) return [{ ...further, did: [...further.did, { type: 'placed', fields }] }];
  if (saver) return work.isUnsaved || (task.kind !== 'set' && !work.act?.saves) ? press(saver, look, true) : [];
  const key = `form ${form?.id ?? ''}`;
  const isAsAsked = task.kind === 'set' && !work.isUnsaved && placements.every(one => isShown(one, look));
  if (!form || (!work.given && (look.timesTried(key) || isAsAsked))) return [];
  const { submit } = form;
  const held = submit && heldBack({ widget: submit.widget, description: {} }, look);
  if (held) return [held];
  // A page has its form in the dump long before it is in sight.
  const [first] = form.fields;
  if (first && !form.fields.some(({ widget }) => isOnScreen(widget)))
    return reaching({ widget: first.widget, key }, look) ?? [];
  if (!screen.mayFill(form) && !work.given) return [];

  const named = Object.values(fields).flat();
  // "Add the mug to the cart" asks for one.
  const counts = form.fields.filter(
    ({ id, type }) =>
      task.item &&
      task.kind === 'act' &&
      type === 'quantity' &&
      !work.given &&
      named.every(({ field }) => field !== id),
  );
  const order: FormOrder = {
    fields: [...named, ...counts.map(({ id }) => ({ field: id, value: '1' }))],
    isForGoal: true,
    isPartial: open.length > 0 && task.kind !== 'sign-up',
    isSparing: sparesOthers(entry, look),
    otherSubmits: sender && [keyOfControl(sender.button)],
    keepsMessage: true,
    expectsRefusal: task.isRefused && !open.length,
  };
  const caption = submit?.text ?? '';
  const entered = sender?.at === undefined ? undefined : { [sender.at]: `"${caption}" was pressed` };
  const did: GoalChoice['did'] = [
    { type: 'ruled-out', key },
    { type: 'placed', fields },
    { type: 'entered', isUnsaved: false, entered },
    { type: 'acted', act: { ...look.actOf(caption, key, true), gives: sender?.at } },
    { type: 'began-form', role: 'own' },
  ];
  const suggestion = { name: caption || (form.fields[0]?.label ?? ''), why: 'its form', score: 1 };
  return [
    {
      ...beginning(form),
      features: {},
      did,
      order,
      suggestion,
      target: look.snapshot.widgets.find(({ widget }) => widget === form.fields[0]?.widget),
    },
  ];
}

/** A page says which fields it needs. A native form for a new item may ignore its button, or crash, when one is empty. */
function sparesOthers(
  { inputs, placements }: Entry,
  { task: { kind, values, isRefused }, isPage, work }: Look,
): boolean {
  // A model says which others are needed.
  if (work.given) return kind !== 'sign-up' && kind !== 'sign-in' && kind !== 'recover';
  const given = values.filter(({ text, turn }) => (text ?? turn) !== undefined);
  if (kind === 'set') return given.length > 0;
  // Beside some choices, a remark or a date is an extra.
  const others = inputs.filter(input => placements.every(one => one.input !== input));
  const isExtra = (input: Input): boolean => input.sort !== 'text' || kindOf(input.field.type) === 'message';
  const hasExtras =
    placements.length > 0 && inputs.some(({ sort }) => sort === 'tick' || sort === 'list') && others.every(isExtra);
  // Whoever names several fields has named those that are needed.
  const isDetailed = placements.filter(({ input }) => input.sort === 'text').length >= fewestDetails;
  return (
    (kind === 'add' || kind === 'act') &&
    (isPage() || hasExtras || isDetailed) &&
    !isRefused &&
    given.some(({ mayBePlace }) => !mayBePlace)
  );
}

function enter({ at, value, input }: Placement, isUnsaved: boolean, look: Look): GoalChoice[] {
  const [name = ''] = input.names;
  const { widget } = input;
  const control: Control = { widget, description: { kind: 'control', text: name }, caption: name, key: input.key };
  if (input.sort === 'dial') return reaching(control, look) ?? turnDial({ at, value, input }, control, isUnsaved, look);
  if (input.sort === 'list' || input.sort === 'row' || input.sort === 'picker') {
    const tap = {
      action: tapOn({ widget, text: name }),
      reason: `opens the choices for "${name}"`,
      features: {},
      isOwn: true,
      target: control,
    };
    return (
      reaching(control, look) ?? [
        {
          ...tap,
          did: [
            { type: 'entered', isUnsaved },
            { type: 'opened-list', value: at, key: input.key, label: name },
          ],
        },
      ]
    );
  }
  if (look.timesTried(input.key) >= mostPresses) return [];
  // A menu closes on its option, and a switch that is only to be turned over has no state to wait for.
  const entered =
    input.sort === 'option' || (widget.role === 'radio' && look.dialog())
      ? { [at]: `"${name}" was chosen` }
      : undefined;
  return press(control, look, false, isUnsaved).map(choice =>
    choice.isOwn
      ? {
          ...choice,
          reason: `sets "${name}"`,
          did: [
            ...choice.did,
            {
              type: 'entered',
              isUnsaved,
              entered,
              act: isUnsaved && look.dialog() ? look.actOf(name, input.key) : undefined,
            },
          ],
        }
      : choice,
  );
}

/** A dial that no form saves. Stars do not tell their value, so they count as entered once they are pressed. */
function turnDial(
  { at, value, input: { field, key } }: Omit<Placement, 'fit'> & { input: { sort: 'dial' } },
  control: Control,
  isUnsaved: boolean,
  look: Look,
): GoalChoice[] {
  const wanted = valueOn(field, value, look) ?? '';
  const next = turn(field, wanted, look.context.layout, look.work.turnings?.[key]);
  if (!next) return [];
  const held = heldBack(control, look);
  if (held) return [held];
  const entered = field.parts.sort === 'rating' && !field.value ? { [at]: `star ${wanted} was pressed` } : undefined;
  const did: GoalChoice['did'] = [
    { type: 'turned', key, turning: next.turning },
    ...(isUnsaved
      ? []
      : [
          moveOf(key, [control.caption], look),
          { type: 'acted', act: look.actOf(control.caption, key, false) } as const,
        ]),
    { type: 'entered', isUnsaved, entered },
  ];
  const bounds = 'target' in next.action ? next.action.target.bounds : undefined;
  const target = look.controls.find(({ widget }) => sameBounds(widget.bounds, bounds)) ?? control;
  return [
    { action: next.action, reason: `sets "${control.caption || field.type}"`, features: {}, did, isOwn: true, target },
  ];
}

/** The form policy enters these, as it fills in the rest. */
function isForForm(input: Input, form: Form | undefined, { task, isPage }: Look): input is Input & { field: Field } {
  // A native picker that a reading has found may stand outside what the form policy takes for the form.
  const isOwn = task.isRead && !isPage();
  return input.sort === 'text' || (form !== undefined && !isOwn && (input.sort === 'picker' || input.sort === 'dial'));
}

/** By the index of each value, the text fields and pickers that get it. "Ada Lovelace" may take two. */
function fieldsOf({ placements, form }: Entry, look: Look): NonNullable<Work['fields']> {
  const fields = placements.flatMap(({ at, value, input }) => {
    if (!isForForm(input, form, look)) return [];
    const { field } = input;
    const text =
      value.text === undefined ? undefined : isDial(field) ? valueOn(field, value, look) : textFor(value, field, look);
    const last = form?.fields.find(
      other => other.type === 'last-name' && !placements.some(one => one.input.widget === other.widget),
    );
    const [, first, rest] =
      (value.isName && field.type === 'first-name' && last && /^(.+) (\S+)$/.exec(text ?? '')) || [];
    const own = { field: field.id, value: first ?? text, isMadeUp: value.isMadeUp };
    return [[at, last && rest ? [own, { field: last.id, value: rest }] : [own]] as const];
  });
  return Object.fromEntries(fields);
}

/** The button that saves inputs which no text field makes a form of. */
function saverOf({ placements }: Entry, look: Look): Control | undefined {
  const named = look.work.given ? look.work.sendBy : look.task.control;
  if (named) return look.controls.find(({ key }) => key === named);
  const first = placements[0]?.input.widget.index ?? 0;
  const saves = (control: Control): boolean =>
    isSaver(control, look) ||
    (look.task.kind === 'act' && saysVerb(control, look) > 0) ||
    (look.task.kind === 'add' && control === look.buttonAfterChoices() && isCommand(control.caption));
  const savers = look.controls.filter(
    control =>
      !control.widget.checkable &&
      saves(control) &&
      !look.context.forms.some(({ submit }) => submit?.widget === control.widget),
  );
  const later = savers.filter(({ widget }) => widget.index > first);
  return (
    (look.isPage() || look.task.kind !== 'set' ? later : plainestFirst(later))[0] ??
    savers.find(({ widget }) => !isInPage(widget))
  );
}
