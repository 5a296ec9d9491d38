import type { Dayjs } from 'dayjs';
import { Editor } from './editor.js';
import { inputTypes } from './input-types.js';
import { passes, type RuleContext } from './rules.js';
import { controlsOf, type Control, type ScreenDefinition, type Widget, type WidgetOf } from './schema.js';
import type { AppState } from './state.js';

/** A place that can hold the focus: a field, or one of a code's boxes. */
export interface TextBox {
  id: string;
  control: WidgetOf<'field' | 'code'>;
  editor: Editor;
}

/** The values on one open screen, and what its rules make of them. */
export class Form {
  focus: TextBox | undefined;
  /** The errors that show beside or on their fields, by field id. */
  readonly shownErrors = new Map<string, string>();
  /** The list of suggestions was dismissed, and stays away until the text changes. */
  isListClosed = false;
  private readonly allBoxes: TextBox[];
  /** For a field, the suggestion that was picked; for any other control, its value. */
  private readonly choices = new Map<string, string>();

  constructor(
    private readonly name: string,
    private readonly screen: ScreenDefinition,
    private readonly state: AppState,
  ) {
    this.allBoxes = controlsOf(screen).flatMap(boxesFor);
    this.reset();
  }

  get controls(): Control[] {
    return controlsOf(this.screen).filter(control => this.shows(control));
  }

  get boxes(): TextBox[] {
    return this.allBoxes.filter(({ control }) => this.shows(control));
  }

  get values(): Record<string, string> {
    return Object.fromEntries(this.controls.map(({ id }) => [id, this.valueOf(id)]));
  }

  reset(): void {
    for (const control of controlsOf(this.screen)) {
      if ('checked' in control) this.choose(control.id, control.checked ? 'true' : '');
      else this.choose(control.id, 'value' in control ? this.state.interpolate(control.value) : '');
    }
  }

  shows({ when, unless }: Widget): boolean {
    const isSet = (name: string): boolean =>
      this.valueOf(name) !== '' || (!this.choices.has(name) && this.state.isSet(name));
    return (when === undefined || isSet(when)) && (unless === undefined || !isSet(unless));
  }

  /** A field of an earlier screen has the value that was accepted there. */
  valueOf(id: string): string {
    const boxes = this.allBoxes.filter(({ control }) => control.id === id);
    if (boxes.length) return boxes.map(({ editor }) => editor.value).join('');
    return this.choices.get(id) ?? this.state.variables.get(id) ?? '';
  }

  choose(id: string, value: string): void {
    this.choices.set(id, value);
    this.shownErrors.delete(id);
    for (const { control, editor } of this.allBoxes) if (control.id === id) editor.replace(value);
  }

  /** Call after a box's text has changed. */
  edited({ control }: TextBox): void {
    this.isListClosed = false;
    this.choices.set(control.id, '');
    this.shownErrors.delete(control.id);
  }

  suggestionsFor({ id, suggestions }: WidgetOf<'field'>): string[] {
    if (!suggestions || this.focus?.id !== id || this.choices.get(id)) return [];
    const typed = this.valueOf(id).trim().toLowerCase();
    return suggestions.options.filter(option => option.toLowerCase().includes(typed)).slice(0, 5);
  }

  /** The first broken rule of each control. Only a submit counts as offering a value to `taken: N`. */
  errors(today: Dayjs, submitting: boolean): Map<string, string> {
    const errors = new Map<string, string>();
    for (const control of this.controls) {
      const value = this.valueOf(control.id);
      const context = this.contextFor(control, today, submitting);
      const message =
        control.rules.find(rule => !passes(rule, value, context))?.message ?? this.ownError(control, value);
      if (message !== undefined)
        errors.set(
          control.id,
          message.replaceAll('{value}', () => value),
        );
    }
    return errors;
  }

  /** Whether the app can refuse the form without its server, which alone knows what is taken and which code it sent. */
  breaksOwnRule(today: Dayjs): boolean {
    return this.controls.some(control => {
      const value = this.valueOf(control.id);
      const context = this.contextFor(control, today, false);
      return (
        control.rules.some(rule => !passes({ ...rule, taken: undefined }, value, context)) ||
        (control.type === 'field' && this.ownError(control, value) !== undefined)
      );
    });
  }

  private contextFor({ id: fieldId }: Control, today: Dayjs, submitting: boolean): RuleContext {
    return {
      today,
      fieldId,
      valueOf: id => this.valueOf(id),
      dateFormatOf: id => this.dateFormatOf(id),
      isTaken: (offered, refusals) => submitting && this.refuses(fieldId, offered, refusals),
    };
  }

  private ownError(control: Control, value: string): string | undefined {
    if (control.type === 'code' && value !== this.state.variables.get('sentCode')) return control.wrong;
    if (control.type === 'field' && value && !this.choices.get(control.id)) return control.suggestions?.message;
    return undefined;
  }

  private refuses(id: string, value: string, refusals: number): boolean {
    const key = `${this.name}/${id}`;
    const refused = this.state.refused.get(key) ?? new Set();
    if (refused.size < refusals) this.state.refused.set(key, refused.add(value));
    return refused.has(value);
  }

  private dateFormatOf(id: string): string | undefined {
    const control = this.controls.find(candidate => candidate.id === id);
    return control?.type === 'date' ? control.format : control?.rules.find(rule => rule.date)?.date?.format;
  }
}

function boxesFor(control: Control): TextBox[] {
  if (control.type === 'code')
    return Array.from({ length: control.length }, (_, index) => ({
      id: `${control.id}_${index + 1}`,
      control,
      editor: new Editor({ inputType: inputTypes.number, maxLength: 1 }),
    }));
  if (control.type !== 'field') return [];
  const inputType = control.inputType ?? (control.password ? inputTypes.password : inputTypes.text);
  return [{ id: control.id, control, editor: new Editor({ ...control, inputType }) }];
}
