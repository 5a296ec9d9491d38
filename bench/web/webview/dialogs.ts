import { containsPoint } from '../../../src/screen/bounds.js';
import type { Node, Window } from '../../../src/simulator/data-app/layout.js';
import { display, viewAt, type View } from '../../../src/simulator/view.js';

/** Builds a dialog's window. It closes the dialog with an answer, or with none to cancel. */
export type Question<Answer> = (close: (answer?: Answer) => void) => Window;

/** The Android dialog over the page, if there is one. */
export class Dialogs {
  private current: { window: Window; cancel(): void } | undefined;
  private readonly watchers = new Set<() => void>();

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  /** Resolves to nothing when the dialog is cancelled. */
  ask<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
    this.cancel();
    return new Promise(resolve => {
      const close = (answer?: Answer): void => {
        this.current = undefined;
        resolve(answer);
      };
      const window = question(close);
      window.reveal(view => view.checked, display);
      this.current = { window, cancel: close };
      for (const watcher of this.watchers) watcher();
    });
  }

  /** An `alert` halts the page and every call into it, so waiting has to end when a dialog opens. */
  async until<Result>(work: Promise<Result>): Promise<Result | undefined> {
    let watcher = (): void => undefined;
    const opened = new Promise<undefined>(resolve => (watcher = () => resolve(undefined)));
    this.watchers.add(watcher);
    if (this.isOpen) watcher();
    return Promise.race([work, opened]).finally(() => this.watchers.delete(watcher));
  }

  view(): View | undefined {
    return this.current?.window.draw(display);
  }

  tap(x: number, y: number): void {
    const root = this.view();
    if (!root) return;
    const target: Node | undefined = viewAt(root, x, y, view => view.clickable);
    if (!containsPoint(root.bounds, [x, y])) this.cancel();
    else if (!target?.disabled) target?.onTap?.();
  }

  scrollBy(distance: number): void {
    this.current?.window.scrollBy(distance, display);
  }

  cancel(): void {
    this.current?.cancel();
  }
}
