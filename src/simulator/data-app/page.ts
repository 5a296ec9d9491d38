import type { Dayjs } from 'dayjs';
import type { AppHost } from '../app.js';
import { flatten, type Extent } from '../view.js';
import { dayOf, parseDate } from './dates.js';
import { Form, type TextBox } from './form.js';
import { Column, Window, type Node } from './layout.js';
import { DatePicker, errorWindow, optionsWindow, permissionWindow } from './popups.js';
import type { Definition, Effects, ScreenDefinition, WidgetOf } from './schema.js';
import { pressMs, submitMs } from './server.js';
import type { AppState } from './state.js';
import { drawSuggestions, drawWidget, type Surface } from './widgets.js';

/** What a page needs from its running app. */
export interface Owner {
  readonly definition: Definition;
  readonly state: AppState;
  readonly host: AppHost;
  /** The one on top. */
  readonly page: Page;
  /** How much of the display the keyboard leaves. */
  readonly room: Extent;
  apply(effects: Effects): void;
}

/** One open screen: its form, its window, and whatever has popped up over it. */
export class Page implements Surface {
  readonly form: Form;
  readonly state: AppState;
  popup: Window | undefined;
  /** For how many more dumps a spinner hides the content. */
  loading: number;
  private readonly main: Window;
  private banner = '';
  /** The server's answers that are on their way, the earliest first. */
  private readonly answers: { at: number; show: () => void }[] = [];
  /** From when its countdowns run: its opening, or the last press on one. */
  private countsFrom: number;

  constructor(
    readonly name: string,
    readonly screen: ScreenDefinition,
    private readonly instance: number,
    private readonly owner: Owner,
  ) {
    this.state = owner.state;
    this.form = new Form(name, screen, this.state);
    this.loading = screen.loading;
    this.countsFrom = this.now;
    const title = this.state.interpolate(screen.title);
    this.main =
      screen.window === 'permission'
        ? permissionWindow(title, text => this.press({ ...screen.next, text, submit: false }))
        : new Window({ kind: screen.window, title, fill: column => this.fill(column) });
  }

  get window(): Window {
    return this.popup ?? this.main;
  }

  /** The window of suggestions under the focused field, if one is open. */
  get list(): Node | undefined {
    const field = this.form.focus?.control;
    if (field?.type !== 'field' || !field.suggestions?.popup || this.form.isListClosed) return undefined;
    const anchor = flatten(this.main.draw(this.owner.room)).find(({ focused }) => focused);
    if (!anchor || !this.form.suggestionsFor(field).length) return undefined;
    const [left, , right, top] = anchor.bounds;
    const column = new Column(left, right, top);
    drawSuggestions(field, column, this);
    return {
      className: 'android.widget.FrameLayout',
      bounds: [left, top, right, column.bottom],
      children: column.nodes,
    };
  }

  get isWaiting(): boolean {
    return this.answers.length > 0 || this.restlessMs > 0;
  }

  /** For how long a countdown goes on ticking. */
  get restlessMs(): number {
    const buttons = this.screen.widgets.filter(widget => widget.type === 'button');
    return Math.max(0, ...buttons.filter(button => this.form.shows(button)).map(button => this.msLeft(button)));
  }

  private get now(): number {
    return this.owner.host.now().getTime();
  }

  private get today(): Dayjs {
    return dayOf(this.owner.host.now());
  }

  resourceId(name: string | undefined): string | undefined {
    if (!name) return undefined;
    return name.includes(':') ? name : `${this.owner.definition.package}:id/${name}`;
  }

  keyOf(id: string): string {
    return `${this.instance}/${id}`;
  }

  focus(box: TextBox | undefined): void {
    this.form.focus = box;
    if (box) this.reveal(`${box.control.id}/group`);
  }

  isEnabled({ disabledUntilValid }: WidgetOf<'button'>): boolean {
    return !disabledUntilValid || this.form.errors(this.today, false).size === 0;
  }

  msLeft({ countdown }: WidgetOf<'button'>): number {
    return countdown ? this.countsFrom + countdown.seconds * 1000 - this.now : 0;
  }

  press(button: Effects & Pick<WidgetOf<'button'>, 'text' | 'submit' | 'countdown'>): void {
    if (button.countdown) this.countsFrom = this.now;
    this.state.pressed.push(this.state.interpolate(button.text));
    if (button.submit) this.submit(button);
    else this.apply(button);
  }

  apply(effects: Effects): void {
    this.after(pressMs(effects), () => this.owner.apply(effects));
  }

  /** Submits as the screen's submit button would, or with the screen's `next` where it has none. */
  submitByKeyboard(): void {
    const buttons = this.screen.widgets.filter(widget => widget.type === 'button');
    const button = buttons.find(candidate => candidate.submit && this.form.shows(candidate));
    if (!button || this.isEnabled(button)) this.submit(button ?? this.screen.next);
  }

  openPicker(control: WidgetOf<'dropdown' | 'date'>): void {
    const current = this.form.valueOf(control.id);
    const close = (value?: string): void => {
      this.popup = undefined;
      if (value !== undefined) this.form.choose(control.id, value);
    };
    this.focus(undefined);
    if (control.type === 'dropdown') this.popup = optionsWindow(control.options, current, close);
    else {
      const start = parseDate(current, control.format) ?? this.today.add(control.opensAt, 'day');
      const latest = control.latest === undefined ? undefined : this.today.add(control.latest, 'day');
      const onClose = (date?: Dayjs): void => close(date?.format(control.format));
      this.popup = new DatePicker(start, this.owner.definition.words, onClose, latest).window;
    }
  }

  /** Shows the answers that have come by now. */
  catchUp(): void {
    while (this.answers[0] && this.answers[0].at <= this.now && this.owner.page === this) this.answers.shift()?.show();
  }

  private after(milliseconds: number, show: () => void): void {
    this.answers.push({ at: this.now + milliseconds, show });
    this.answers.sort((a, b) => a.at - b.at);
    this.catchUp();
  }

  private submit(effects: Effects): void {
    const { values } = this.form;
    const broken = this.form.errors(this.today, true);
    const errors = broken.size ? broken : this.accountErrors(effects);
    this.state.submissions.push({
      screen: this.name,
      accepted: !errors.size,
      values,
      errors: Object.fromEntries(errors),
    });
    const delay = submitMs(effects, this.screen, this.owner.definition, this.form.breaksOwnRule(this.today));
    this.after(delay, () => this.answer(effects, values, errors));
  }

  private answer(effects: Effects, values: Record<string, string>, errors: ReadonlyMap<string, string>): void {
    this.banner = '';
    this.form.shownErrors.clear();
    if (errors.size) {
      this.showErrors([...errors].slice(0, this.screen.show === 'first' ? 1 : undefined));
      return;
    }
    for (const [id, value] of Object.entries(values)) this.state.variables.set(id, value);
    this.focus(undefined);
    if (effects.add && !effects.go) this.form.reset();
    this.owner.apply(effects);
  }

  private accountErrors({ signUp, signIn }: Effects): Map<string, string> {
    const passwordOf = (field: string): string | undefined =>
      this.state.accounts.get(this.form.valueOf(field).toLowerCase());
    if (signUp && passwordOf(signUp.user) !== undefined) return new Map([[signUp.user, signUp.message]]);
    if (signIn && passwordOf(signIn.user) !== this.form.valueOf(signIn.password))
      return new Map([[signIn.password, signIn.message]]);
    return new Map();
  }

  private showErrors(errors: readonly [id: string, message: string][]): void {
    const summary = errors.map(([, message]) => message).join('\n');
    switch (this.screen.errors) {
      case 'inline':
      case 'attribute':
        for (const [id, message] of errors) this.form.shownErrors.set(id, message);
        this.reveal(`${errors[0]?.[0] ?? ''}/group`);
        break;
      case 'banner':
        this.banner = summary;
        this.reveal('banner');
        break;
      case 'toast':
        this.owner.host.toast(summary);
        break;
      case 'dialog':
      case 'page':
        this.focus(undefined);
        this.popup = errorWindow(
          this.screen.errors,
          summary,
          this.owner.definition.words,
          () => (this.popup = undefined),
        );
        break;
      case 'silent':
    }
  }

  private reveal(id: string): void {
    this.main.reveal(({ key }) => key === this.keyOf(id), this.owner.room);
  }

  private fill(column: Column): void {
    if (this.loading > 0) {
      column.add(126, { className: 'android.widget.ProgressBar', id: this.resourceId('progress') });
      return;
    }
    if (this.banner) {
      column.text(this.banner, { id: this.resourceId('banner'), key: this.keyOf('banner') });
      column.space();
    }
    for (const widget of this.screen.widgets) if (this.form.shows(widget)) drawWidget(widget, column, this);
  }
}
