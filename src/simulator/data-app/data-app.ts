/* eslint-disable @typescript-eslint/require-await -- The interface is asynchronous for apps that need it. */
import { containsPoint } from '../../screen/bounds.js';
import type { AppHost, Key, VirtualApp } from '../app.js';
import { viewAt, type View } from '../view.js';
import type { Node } from './layout.js';
import { permissionPackage } from './popups.js';
import { Run } from './run.js';
import type { Definition } from './schema.js';
import { AppState } from './state.js';
import { pressKey, replaceText, typeCharacter } from './typing.js';

/** An app made of screens, widgets and rules. `loadApp` and `createApp` make one. */
export class DataApp implements VirtualApp {
  readonly packageName: string;
  readonly label: string;
  readonly launchActivity: string;
  readonly otherLaunchers: string[];
  /** What the app has stored and seen since its data was last cleared. */
  state = new AppState();
  private run: Run | undefined;

  constructor(private readonly definition: Definition) {
    this.packageName = definition.package;
    this.label = definition.name;
    const { splash, screens } = definition;
    this.launchActivity = splash ? `${this.packageName}/${splash}` : this.activityOf(Object.keys(screens)[0] ?? '');
    this.otherLaunchers = definition.otherLaunchers.map(activity => `${this.packageName}/${activity}`);
  }

  get activity(): string {
    if (!this.run) return this.launchActivity;
    const { page, activityPage } = this.run;
    if (page.screen.window === 'permission') return `${permissionPackage}/.permission.ui.GrantPermissionsActivity`;
    return page.popup?.options.kind === 'page'
      ? `${this.packageName}/.ErrorActivity`
      : this.activityOf(activityPage.name);
  }

  get innerActivities(): string[] {
    return Object.keys(this.definition.screens).map(name => this.activityOf(name));
  }

  /** The name of the screen on top. Undefined while the app is not running. */
  get screen(): string | undefined {
    return this.run?.page.name;
  }

  /** What the controls of that screen hold now, by id. */
  get values(): Record<string, string> {
    return this.run?.page.form.values ?? {};
  }

  get isWaiting(): boolean {
    return this.run?.page.isWaiting ?? false;
  }

  get restlessMs(): number {
    return this.run?.page.restlessMs ?? 0;
  }

  private get running(): Run {
    if (!this.run) throw new Error(`${this.packageName} is not running.`);
    return this.run;
  }

  async launch(host: AppHost): Promise<void> {
    this.run = new Run(this.definition, this.state, host);
  }

  async recreate(host: AppHost): Promise<boolean> {
    const stack = this.run?.stack ?? [];
    const crashed = this.activityOf(stack.at(-1) ?? '');
    const beneath = stack.slice(0, stack.findLastIndex(name => this.activityOf(name) !== crashed) + 1);
    this.run = beneath.length ? new Run(this.definition, this.state, host, beneath) : undefined;
    return this.run !== undefined;
  }

  takesLink(url: string): boolean {
    return this.screenLinkedBy(url) !== undefined;
  }

  async openLink(url: string): Promise<void> {
    this.running.page.apply({ go: this.screenLinkedBy(url) });
  }

  async stop(): Promise<void> {
    this.run = undefined;
  }

  async clearData(): Promise<void> {
    this.state = new AppState();
  }

  async catchUp(): Promise<void> {
    this.run?.page.catchUp();
  }

  async view(): Promise<View> {
    return this.draw();
  }

  async popup(): Promise<View | undefined> {
    return this.run?.page.list;
  }

  async dumped(): Promise<void> {
    if (this.run?.page.loading) this.run.page.loading--;
  }

  async resize(height: number): Promise<void> {
    if (!this.run) return;
    const { display } = this.run.host;
    this.run.room = { ...display, height };
    if (height < display.height) this.run.page.focus(this.run.page.form.focus);
  }

  async tap(x: number, y: number): Promise<void> {
    const root = this.draw();
    const { page } = this.running;
    const { list } = page;
    const isOnList = list && containsPoint(list.bounds, [x, y]);
    if (list && !isOnList) page.form.isListClosed = true;
    const target: Node | undefined = viewAt(isOnList ? list : root, x, y, view => view.clickable);
    const outsideDialog = page.window.options.kind === 'dialog' && !containsPoint(root.bounds, [x, y]);
    if (outsideDialog && page.screen.window !== 'permission') this.running.back();
    else if (!target?.disabled) target?.onTap?.();
  }

  /** Nothing here listens for a long press, and Android then takes it for a click. */
  longTap(x: number, y: number): Promise<void> {
    return this.tap(x, y);
  }

  async swipe(fromX: number, fromY: number, toX: number, toY: number): Promise<void> {
    const { page, room } = this.running;
    if (!containsPoint(this.draw().bounds, [fromX, fromY])) return;
    if (Math.abs(toY - fromY) >= Math.abs(toX - fromX)) page.window.scrollBy(fromY - toY, room);
    else if (page.window.options.kind === 'pager' && toX < fromX) page.apply(page.screen.next);
  }

  async pressKey(key: Key): Promise<boolean> {
    const { page } = this.running;
    return key === 'back' ? this.running.back() : !page.popup && pressKey(page, key);
  }

  async type(text: string): Promise<void> {
    // A character may submit the form, and that may crash the app.
    for (const character of text) if (this.run) typeCharacter(this.run.page, character);
  }

  async setText(field: View, text: string): Promise<boolean> {
    const { page } = this.running;
    const box = page.form.boxes.find(({ id }) => page.keyOf(id) === field.key);
    if (box) replaceText(page, box, text);
    return box !== undefined;
  }

  private draw(): Node {
    return this.running.page.window.draw(this.running.room);
  }

  private screenLinkedBy(url: string): string | undefined {
    return Object.entries(this.definition.screens).find(([, { link }]) => link === url)?.[0];
  }

  private activityOf(screen: string): string {
    const className = screen.replace(/(?:^|[-_ ])(.)/g, (_, letter: string) => letter.toUpperCase());
    return `${this.packageName}/${this.definition.screens[screen]?.activity ?? `.${className}Activity`}`;
  }
}
