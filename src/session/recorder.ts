import { isPopupList, placeOf } from '../context/place.js';
import type { Setting } from '../fill/form-rules.js';
import type { UserValue, UserValues } from '../fill/user-values.js';
import { hiderOf } from '../guide/abstraction/secrets.js';
import type { Bounds } from '../screen/bounds.js';
import { isUnderTest } from '../screen/packages.js';
import { packScreen, type SessionRow } from '../store/store.js';
import { FillipError } from '../support/errors.js';
import type { SessionEvent } from '../journal/events.js';
import { keypadOn } from './account/keypad.js';
import { lateSecretOf, takeBack } from './goal/late-secret.js';
import { readJournal, toStep, type StepLocation, type StepContent } from '../journal/journal.js';
import { NoSuchSession, type Secrets, type Services } from './services.js';
import type { SessionState } from './state.js';
import { openFieldsOf, showsSecret, storableEvent, storableScreen } from './storable.js';
import { Tally } from '../journal/tally.js';
import { once } from '../support/once.js';

/** Keeps one session's journal. */
export class Recorder {
  /** Read from the journal when it is first needed. */
  private knownTally: Tally | undefined;
  /** Where the last screen had fields that take no secret, and a keypad for one. */
  lastInputs: { openFields: Bounds[]; keypad?: Bounds | undefined } = { openFields: [] };
  private lastScreen: string | null = null;

  constructor(
    public row: SessionRow,
    private readonly secrets: Secrets,
    private readonly services: Services,
  ) {}

  values(): UserValues {
    return this.services.filler.valuesFor(this.row.app, this.secrets.values);
  }

  private readonly goal = once(() => (JSON.parse(this.row.options) as { goal?: string }).goal);

  tally(): Tally {
    return (this.knownTally ??= new Tally(readJournal(this.services.store, this.row.id)));
  }

  /** Where a screen is. A session that names no app takes the first one that it sees. */
  locate({ context }: Setting): StepLocation {
    const { packageName } = context.screen;
    const isOutside = !isUnderTest(packageName, this.row.app);
    if (!isOutside) this.row.app ||= context.app.packageName;
    const { id, title } = placeOf(context);
    const isPopup = isPopupList(context) || undefined;
    return { place: id, title, activity: context.app.activity, isOutside: isOutside || undefined, isPopup };
  }

  recordEvent(event: SessionEvent, state: SessionState): number {
    return this.record(
      { kind: 'event', at: this.services.now(), event: storableEvent(event, this.lastInputs.openFields) },
      state,
    );
  }

  /** Stores a step, with the state after it, before anyone is told of it. Returns its number. */
  record(content: StepContent, state: SessionState, setting?: Setting): number {
    const late = setting && state.goal && lateSecretOf(content, setting);
    if (!late) return this.write(content, state, setting);
    this.keepSecret(late, state);
    const number = this.write(content, state, { ...setting, values: this.values() });
    this.services.store.erase();
    return number;
  }

  private keepSecret(secret: UserValue, { goal }: SessionState): void {
    this.row = { ...this.row, options: takeBack(secret, this.row, this.services.store) };
    this.secrets.values[secret.key] = secret.value;
    this.knownTally = undefined;
    const hide = hiderOf([secret.value]);
    for (const task of goal?.tasks ?? [])
      Object.assign(task, {
        says: hide(task.says),
        shown: hide(task.shown ?? task.says),
        attempt: task.attempt && hide(task.attempt),
      });
  }

  private write(content: StepContent, state: SessionState, setting: Setting | undefined): number {
    const { store } = this.services;
    const values = setting?.values ?? this.values();
    const row = {
      ...this.row,
      steps: this.row.steps + 1,
      updatedAt: content.at,
      state: values.stringify(state, this.goal()),
    };
    // Outside the transaction, for which every other writer has to wait.
    const screen = setting && packScreen(storableScreen(setting));
    const step = store.transaction(() => {
      const stored = {
        number: row.steps,
        screen: screen ? store.addScreen(screen) : null,
        content: values.stringify(content, this.goal()),
      };
      if (!store.updateSession(row)) throw new NoSuchSession(row.id);
      store.addStep(row.id, stored);
      return stored;
    });
    this.row = row;
    this.lastScreen = step.screen;
    if (setting)
      this.lastInputs = { openFields: openFieldsOf(setting), keypad: keypadOn(setting.context, state)?.bounds };
    const recorded = toStep(step);
    this.knownTally?.add(recorded);
    this.services.onStep(row.id, recorded);
    return row.steps;
  }

  /** Adds a picture to the last step's screen, if it has none yet. An answer is not lost for want of one. */
  async photograph(setting: Setting, screenshot: () => Promise<Buffer>): Promise<void> {
    const { lastScreen, services } = this;
    try {
      if (!lastScreen || services.store.hasScreenshot(lastScreen) || showsSecret(setting)) return;
      services.store.addScreenshot(lastScreen, await screenshot());
    } catch (error) {
      if (!(error instanceof FillipError)) throw error;
    }
  }
}
