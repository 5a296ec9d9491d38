import { Random } from '../../support/random.js';
import type { AppHost } from '../app.js';
import type { Extent } from '../view.js';
import { Page, type Owner } from './page.js';
import type { Definition, Effects } from './schema.js';
import type { AppState } from './state.js';

/** An app from its launch to its end: the stack of open pages, and the effects that change it. */
export class Run implements Owner {
  room: Extent;
  private readonly pages: Page[] = [];
  private opened = 0;

  /** `stack` names the screens to open, the top one last. */
  constructor(
    readonly definition: Definition,
    readonly state: AppState,
    readonly host: AppHost,
    stack: readonly string[] = Object.keys(definition.screens).slice(0, 1),
  ) {
    this.room = host.display;
    for (const name of stack) this.open(name);
  }

  /** The screens that are open, less the dialogs. */
  get stack(): string[] {
    return this.pages.filter(({ screen }) => !['dialog', 'permission'].includes(screen.window)).map(({ name }) => name);
  }

  get page(): Page {
    return this.pages.at(-1) as Page;
  }

  /** The last page that is not a dialog. Its activity is the one on top. */
  get activityPage(): Page {
    return this.pages.findLast(({ screen }) => screen.window !== 'dialog') ?? this.page;
  }

  /** Closes what is on top. False when only the first page is left. */
  back(): boolean {
    if (this.page.list) this.page.form.isListClosed = true;
    else if (this.page.popup) this.page.popup = undefined;
    else if (this.page.screen.window === 'permission') this.apply(this.page.screen.next);
    else if (this.pages.length > 1) this.pages.pop();
    else return false;
    return true;
  }

  apply(effects: Effects): void {
    const { toast, back, clearHistory, go, crash, anr } = effects;
    this.changeAccount(effects);
    this.store(effects);
    if (toast) this.host.toast(this.state.interpolate(toast));
    if (back && this.pages.length > 1) this.pages.pop();
    if (go) {
      this.page.focus(undefined);
      if (clearHistory) this.pages.length = 0;
      // No dialog stays open behind the screen that it led to.
      else if (['dialog', 'permission'].includes(this.page.screen.window)) this.pages.pop();
      this.open(go);
    }
    if (crash) this.host.crash(crash);
    if (anr) this.host.freeze(anr);
  }

  private changeAccount({ signUp, signIn, deleteAccount }: Effects): void {
    const { accounts, variables } = this.state;
    const userField = (signUp ?? signIn)?.user;
    const user = this.page.form.valueOf(userField ?? 'account').toLowerCase();
    if (signUp) accounts.set(user, this.page.form.valueOf(signUp.password));
    if (userField) variables.set('account', user);
    if (deleteAccount && accounts.delete(user)) variables.delete('account');
  }

  private store({ set = {}, add, clear, sendCode }: Effects): void {
    const { state, definition } = this;
    for (const [name, value] of Object.entries(set)) state.variables.set(name, state.interpolate(value));
    if (add) state.lists.set(add.to, [...(state.lists.get(add.to) ?? []), state.interpolate(add.text)]);
    if (clear) state.lists.delete(clear);
    if (!sendCode) return;
    const random = new Random(definition.package, [...state.variables]);
    state.variables.set('sentCode', random.digits(sendCode.digits));
    this.host.notify(definition.name, state.interpolate(sendCode.text));
  }

  private open(name: string, skipped: readonly string[] = []): void {
    const screen = this.definition.screens[name];
    if (!screen) throw new RangeError(`The app has no screen called ${name}.`);
    if (screen.skip && this.state.isSet(screen.skip.when) && !skipped.includes(name)) {
      this.open(screen.skip.to, [...skipped, name]);
      return;
    }
    this.state.visited.add(name);
    this.pages.push(new Page(name, screen, ++this.opened, this));
  }
}
