import type { AppInfo } from '../../context/app-context.js';
import type { Field } from '../../context/fields/field.js';
import type { Form } from '../../context/forms/form.js';
import { categoryOf, isSecret } from '../../context/kinds.js';
import { tidy } from '../../context/language/words.js';
import { Layout } from '../../context/layout.js';
import { readContext } from '../../context/screen-context.js';
import type { Decision } from '../../fill/decision.js';
import { Filler } from '../../fill/filler.js';
import { FormRules, type Setting } from '../../fill/form-rules.js';
import { promptFormOf } from '../../fill/model-prompt.js';
import { sameBounds, type Bounds } from '../../screen/bounds.js';
import type { Screen, Widget } from '../../screen/screen.js';
import { memoize } from '../../support/once.js';
import { answererOf } from './answerer.js';
import { emptyMark, fieldKeyOf, markOf, type Candidate, type Harvest } from '../findings.js';
import { fixedToday } from '../pair.js';
import { momentOf } from '../typing.js';
import { isMenuForInput, listUnder, suggestionsIn, textsOfMenu, type Answer, type Refusal } from './answers.js';
import { blanked, type Blanks } from './blank.js';
import { faultIn, mayBeAnswer, offersSuggestions, roleOf } from './faults.js';
import { impersonal } from './privacy.js';
import { pastOf } from './refusals.js';

export interface ExtractSettings {
  seed: number;
  /** Names and categories, by package. */
  apps: Record<string, Pick<AppInfo, 'name' | 'category'>>;
  /** Empty fields give pairs too, with made-up answers. */
  emptyFields?: boolean | undefined;
}

/** A value that the app accepted in the field with these bounds. */
export interface Typed {
  bounds: Bounds;
  text: string;
  isByModel: boolean;
  /** What it mended. */
  after?: Refusal;
}

/** Turns screens into candidates for pairs. */
export class Extractor {
  private readonly filler: Filler;

  constructor(private readonly settings: ExtractSettings) {
    this.filler = new Filler({ seed: settings.seed, apps: settings.apps, now: () => fixedToday });
  }

  /** With `typed`, that is the screen's only answer. */
  extract(screen: Screen, source: string, harvest: Harvest, typed?: Typed): void {
    const layout = new Layout(screen);
    if (!layout.inputs.length && !layout.dropdowns.length) return;
    const contents = contentsOf(layout);
    const blanks: Blanks = { contents, lists: [], menus: new Map(), answers: [] };
    const offer = (answers: readonly Answer[], more: Partial<Blanks> = {}): void =>
      this.offer(screen, source, harvest, answers, { ...blanks, ...more, answers: answers.map(({ text }) => text) });
    if (typed) {
      const widget = layout.inputs.find(({ bounds }) => sameBounds(bounds, typed.bounds));
      return offer(widget ? [{ ...typed, case: typed.after ? 'repair' : 'accepted', widget }] : []);
    }

    const lists: Widget[] = [];
    const answers = layout.inputs.flatMap((widget): Answer[] => {
      noteSighting(widget, contents.get(widget), screen, source, harvest);
      const list = listUnder(widget, layout);
      const text = contents.get(widget);
      const items = list ? suggestionsIn(list, text, layout) : [];
      if (list) lists.push(list);
      const suggested = items.map((item): Answer => ({ case: 'search-list', widget, text: item }));
      if (!text) return suggested;
      if (!items.some(item => isStartOf(text, item))) return [{ case: 'filled-content', widget, text }, ...suggested];
      harvest.drop('unfinished');
      return suggested;
    });
    offer(answers, { lists });
    this.ask(layout, source, harvest, blanks);

    const menus = layout.dropdowns.filter(isMenuForInput);
    if (menus.length < layout.dropdowns.length) harvest.drop('no-input', layout.dropdowns.length - menus.length);
    const choices = menus.map((widget): Answer => ({
      case: 'pop-up-menu',
      widget,
      text: textsOfMenu(widget, layout).choice,
    }));
    offer(
      choices.filter(({ text }) => text),
      { menus: new Map(menus.map(menu => [menu, textsOfMenu(menu, layout).name])) },
    );
  }

  /** Notes the prompts of the fields whose only name is the text that they show, and offers the empty ones. */
  private ask({ inputs, screen }: Layout, source: string, harvest: Harvest, blanks: Blanks): void {
    const { emptyFields } = this.settings;
    const empty = inputs.filter(one => !blanks.contents.has(one) && !one.password);
    const isNamedByText = ({ hint, text }: Widget): boolean => !hint && Boolean(tidy(text));
    if (!(emptyFields ? empty.length : empty.some(isNamedByText))) return;
    const setting = this.filler.settingFor(blanked(screen, blanks), {});
    const { forms, app, reader } = setting.context;
    for (const form of forms) {
      const rules = new FormRules(form, setting);
      for (const decision of rules.decide()) {
        const { field, constraints, value } = decision;
        const widget = empty.find(({ bounds }) => sameBounds(bounds, field.widget.bounds));
        if (!widget) continue;
        const asked = {
          app: app.packageName,
          source,
          bounds: widget.bounds,
          type: field.type,
          form: promptFormOf([decision], rules),
          constraints,
          byRules: isSecret(field.type) ? '' : value,
        };
        const answerer = emptyFields && answererOf(decision);
        const isByModel = answerer === 'model' || undefined;
        if (answerer) harvest.offer({ ...asked, case: 'empty', answer: value, isReplaced: false, isByModel });
        if (!isNamedByText(widget)) continue;
        const text = tidy(widget.text);
        const entry = mayBeAnswer(text, decision, reader) ? text : undefined;
        harvest.ask({ field: keyOf(widget, screen), mark: markOf(text), text: entry, ...asked });
      }
    }
  }

  private offer(screen: Screen, source: string, harvest: Harvest, answers: readonly Answer[], blanks: Blanks): void {
    if (!answers.length) return;
    const setting = this.filler.settingFor(blanked(screen, blanks), {});
    const { forms, app } = setting.context;
    const decide = memoize((form: Form) => {
      const rules = new FormRules(form, setting, pastOf(answers, setting));
      return { rules, decisions: rules.decide() };
    });
    for (const answer of answers) {
      const isIt = ({ widget }: Field): boolean => sameBounds(widget.bounds, answer.widget.bounds);
      const form = forms.find(({ fields }) => fields.some(isIt));
      const { rules, decisions = [] } = form ? decide(form) : {};
      const found = decisions.find(({ field }) => isIt(field));
      const decision = found && answer.case === 'pop-up-menu' ? asChoice(found, answer.text) : found;
      if (answer.case === 'search-list' && !(form && decision && offersSuggestions(decision.field, form, answer)))
        continue;
      const fault = decision ? faultIn(answer, decision, setting.context) : 'no-input';
      const text = decision && !fault ? impersonal(answer, decision, setting.persona) : undefined;
      if (!rules || !decision || text === undefined) {
        harvest.drop(fault ?? 'personal');
        continue;
      }
      harvest.offer({
        app: app.packageName,
        source,
        bounds: answer.widget.bounds,
        case: answer.case,
        type: decision.field.type,
        answer: text,
        isReplaced: text !== answer.text,
        isByModel: answer.isByModel || undefined,
        form: promptFormOf([decision], rules),
        constraints: decision.constraints,
        byRules: decision.value,
        sighting: answer.case === 'filled-content' ? sightingOf(answer, decision.field, screen, setting) : undefined,
      });
    }
  }
}

/** Where a dump has no hints, an empty field shows its placeholder as its text. */
function contentsOf({ inputs, screen }: Layout): Map<Widget, string> {
  const filled = inputs.filter(({ text, hint, showingHint }) => tidy(text) && !showingHint && text !== hint);
  if (filled.every(({ hint }) => hint !== undefined)) return new Map(filled.map(widget => [widget, tidy(widget.text)]));
  const { fields, skipped } = readContext(screen);
  return new Map(
    [...fields, ...skipped].filter(({ value }) => tidy(value)).map(({ widget, value }) => [widget, tidy(value)]),
  );
}

/** The rules read a drop-down as a field to type into, and may take "Priority" or "Ship to" for a number. */
function asChoice(decision: Decision, choice: string): Decision {
  const { field } = decision;
  const isBelied = categoryOf(field.type) === 'numeric' && !/\p{N}/u.test(choice);
  return isBelied ? { ...decision, field: { ...field, type: 'other' }, constraints: {} } : decision;
}

function isStartOf(start: string, text: string): boolean {
  return text.length > start.length && text.toLowerCase().startsWith(start.toLowerCase());
}

function sightingOf(answer: Answer, field: Field, screen: Screen, { context }: Setting): Candidate['sighting'] {
  const { widget, text } = answer;
  const isSentence = !widget.hint && !widget.focused && !/[\d@]/.test(text) && text.split(' ').length >= 3;
  // Only where a dump has no hints can one stand in for the text.
  const mayBeHint = widget.hint === undefined && roleOf(answer, field, context) === 'unsure';
  const doubt = mayBeHint ? 'unsure' : isSentence ? 'words' : 'none';
  return { field: keyOf(widget, screen), mark: markOf(text), doubt };
}

function noteSighting(
  widget: Widget,
  content: string | undefined,
  screen: Screen,
  source: string,
  harvest: Harvest,
): void {
  const [field, mark] = [keyOf(widget, screen), content === undefined ? undefined : markOf(content)];
  harvest.see({ field, mark: mark ?? emptyMark });
  const placeholder = tidy(widget.hint || (content === undefined ? widget.text : ''));
  if (placeholder) harvest.see({ field, mark: emptyMark + markOf(placeholder) });
  const moment = momentOf(source);
  if (moment) harvest.typing.states.push({ ...moment, field, mark, bounds: widget.bounds, isFocused: widget.focused });
}

/** A field with no id of its own is known by its activity and its place. */
function keyOf({ resourceId, bounds }: Widget, { packageName, activity, widgets }: Screen): string {
  const isOwn = widgets.filter(other => other.role === 'text-field' && other.resourceId === resourceId).length === 1;
  return fieldKeyOf(packageName, resourceId && isOwn ? resourceId : [activity, bounds[0], bounds[1]]);
}
