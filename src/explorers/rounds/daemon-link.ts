import type { FilledField, Outcome, SessionEvent } from '../../client/types.js';
import { ClientError } from '../../client/client.js';
import { descendantsOf } from '../../screen/screen.js';
import { clip } from '../../support/clip.js';
import type { Expedition } from '../explorer.js';
import type { LoggedGesture, Step } from './stock-explorer.js';

/** One round's calls to the daemon. None of them fails, and once it is found gone none is made. */
export class DaemonLink {
  private isGone = false;

  constructor(
    private readonly expedition: Expedition,
    private readonly app: string,
  ) {}

  async fill({ dump, activity }: Step): Promise<FilledField[]> {
    const { client, seed, preferences, permissions } = this.expedition;
    return (
      (
        await this.call(() =>
          client.fill(dump, {
            ...preferences,
            ...permissions,
            seed: preferences?.seed ?? seed,
            app: { package: this.app, activity },
          }),
        )
      )?.fields ?? []
    );
  }

  async record(step: Step | undefined, action: LoggedGesture | undefined, crashes: readonly string[]): Promise<void> {
    const events: SessionEvent[] = [];
    if (step) events.push({ type: 'screen', screen: step.dump, activity: step.activity || undefined });
    if (action) {
      const { widget, ...rest } = action;
      const target = widget &&
        step && { bounds: widget.bounds, resourceId: widget.resourceId, label: labelOf(widget, step) };
      events.push({ type: 'action', action: { ...rest, target } });
    }
    events.push(...crashes.map(text => ({ type: 'crash' as const, text })));
    if (events.length) await this.call(() => this.expedition.session.report(...events));
  }

  async reportOutcomes(outcomes: readonly Outcome[]): Promise<void> {
    for (const outcome of outcomes) await this.call(() => this.expedition.session.report({ type: 'outcome', outcome }));
  }

  private async call<T>(request: () => Promise<T>): Promise<T | undefined> {
    if (this.isGone) return undefined;
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ClientError)) throw error;
      // One screen that the daemon cannot take says nothing of the next.
      this.isGone = error.status !== 400 && error.status !== 413;
      this.expedition.warn(`${error.message}${this.isGone ? ' The rounds go on with the rules alone.' : ''}`);
      return undefined;
    }
  }
}

/** A field's text is what it holds, and no name for it. */
function labelOf(widget: NonNullable<LoggedGesture['widget']>, { screen }: Step): string {
  if (widget.role === 'text-field') return widget.description;
  const said = [widget, ...descendantsOf(screen, widget)].map(({ text, description }) => text || description);
  return widget.scrollable ? '' : clip(said.find(Boolean) ?? '', 200);
}
