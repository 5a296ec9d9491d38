// Types into a run of fields with no dump in between. Typing can shift the layout, so only the first field is tapped,
// and that before anything has moved. Tab leads to the others, and no text is sent until the device names its field.
import { centreOf } from '../../screen/bounds.js';
import { ancestorOf, idNameOf, type Screen, type Widget } from '../../screen/screen.js';
import { focusAfter, type Focus } from '../commands/focus.js';
import { deleteCharacters, hasKeysFor, press, tap, typeKeys } from '../commands/input.js';
import type { Command } from '../commands/quote.js';
import type { Shell } from '../commands/shell.js';
import type { FieldEntry } from '../device.js';
import { suggests } from '../suggestions.js';
import { poll } from '../waiting.js';
import type { Tools } from './field-editor.js';
import { boxesAround, hasFocus, inputsOf, locate, type Sighting } from './locate.js';

/** So that the keys that clear a field, and its text, fit in one request to an old device. */
const longestText = 200;
/** Enough for an icon or two, such as the eye of a password. */
const mostStopsBetween = 2;
const patience = { tries: 5, pauseMs: 100 };

export interface Planned extends Sighting {
  text: string;
  /** What takes the focus between the field before and this one. */
  stopsBefore: number;
}

/** The first entries, as far as they are plain fields that follow one another and that the device can name. */
export function planRun({ hidesPasswords }: Tools, screen: Screen, entries: readonly FieldEntry[]): Planned[] {
  const run: Planned[] = [];
  const inputs = inputsOf(screen);
  for (const { target, text } of entries) {
    const seen = locate(screen, target);
    if (!seen || !inputs.includes(seen.field) || !isPlain(seen) || (hidesPasswords && seen.field.password)) break;
    if (!text || !hasKeysFor(text) || Math.max(text.length, seen.field.text.length) > longestText) break;
    const previous = run.at(-1)?.field;
    if (previous && inputs[inputs.indexOf(previous) + 1] !== seen.field) break;
    const between = previous ? screen.widgets.slice(previous.lastIndex + 1, seen.field.index) : [];
    const stopsBefore = between.filter(({ focusable, enabled }) => focusable && enabled).length;
    if (stopsBefore > mostStopsBetween) break;
    run.push({ ...seen, text, stopsBefore });
  }
  return run;
}

/** Code boxes move the focus themselves, a list of suggestions takes Tab for a choice, and a page's fields have no names. */
function isPlain(seen: Sighting): boolean {
  const { field } = seen;
  const isInPage = ancestorOf(field, ({ role }) => role === 'web-view') !== undefined;
  const canBeNamed = Boolean(ownId(seen) ?? ownHint(seen));
  return field.enabled && canBeNamed && !isInPage && !suggests(field) && !boxesAround(seen).length;
}

export function ownId(seen: Sighting): string | undefined {
  return ownName(seen, idNameOf);
}

/** A classic dump gives an empty field's hint as its text. */
function ownHint(seen: Sighting): string | undefined {
  return ownName(seen, ({ hint, text }) => hint ?? text);
}

function ownName({ screen, field }: Sighting, nameOf: (widget: Widget) => string): string | undefined {
  const name = nameOf(field);
  return name && inputsOf(screen).every(other => other === field || nameOf(other) !== name) ? name : undefined;
}

function isOn(focus: Focus, seen: Sighting): boolean {
  if (focus.packageName !== seen.field.packageName) return false;
  if (focus.idName !== undefined && focus.idName !== idNameOf(seen.field)) return false;
  return (focus.idName !== undefined && focus.idName === ownId(seen)) || focus.hint === ownHint(seen);
}

export interface Sent {
  /** How many fields of the run were sent their text. */
  count: number;
  hasTapped: boolean;
  keyboardShown: boolean;
}

export class RunTypist {
  private focus: Focus | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly signal: AbortSignal,
  ) {}

  /** Stops at the first field that the focus is not seen to reach. Nothing is read back here. */
  async type(run: readonly [Planned, ...Planned[]]): Promise<Sent> {
    const [first] = run;
    const { keyboardShown } = await this.send([]);
    // A keyboard may cover the field, or have moved it since the dump.
    const hasTapped = !hasFocus(first.field) && !keyboardShown;
    if (hasTapped) await this.send([tap(centreOf(first.field.bounds))]);
    let isThere = (hasTapped || hasFocus(first.field)) && (await this.until(focus => isOn(focus, first)));
    if (isThere && this.focus?.keyboardShown) isThere = await this.putKeyboardAway(first);
    let count = 0;
    for (let entry = run[count]; entry && isThere; entry = run[count]) {
      const [left, next] = [this.focus?.view, run[++count]];
      await this.send([...this.clearing(entry.field), ...typeKeys(entry.text + (next ? '\t' : ''), { slowly: false })]);
      isThere = next !== undefined && (await this.reach(next, left));
    }
    return { count, hasTapped, keyboardShown: this.focus?.keyboardShown ?? false };
  }

  /** Under a keyboard the form would scroll as the focus moves, and the first fields could not be read back. */
  private async putKeyboardAway(first: Sighting): Promise<boolean> {
    await this.send([press('back')]);
    return this.until(focus => !focus.keyboardShown && isOn(focus, first));
  }

  /** Tab is pressed again only once the last one is seen to have moved the focus, so no reading can be a step behind. */
  private async reach(next: Planned, from: string | undefined): Promise<boolean> {
    for (let [left, spare] = [from, ownId(next) ? next.stopsBefore : 0]; ; spare--) {
      const isAtStop = ({ view, idName }: Focus): boolean => spare > 0 && view !== left && idName !== ownId(next);
      const arrives = (focus: Focus): boolean => isOn(focus, next) && (focus.view === undefined || focus.view !== left);
      if (!(await this.until(focus => arrives(focus) || isAtStop(focus))) || !this.focus) return false;
      if (arrives(this.focus)) return true;
      left = this.focus.view;
      await this.send([press('tab')]);
    }
  }

  private clearing({ text, hint, showingHint }: Widget): Command[] {
    return (showingHint ?? (text === hint || text === this.focus?.hint)) || !text ? [] : deleteCharacters(text.length);
  }

  private async until(holds: (focus: Focus) => boolean): Promise<boolean> {
    if (this.focus && holds(this.focus)) return true;
    return poll(async () => holds(await this.send([])), patience, this.signal);
  }

  private async send(commands: Command[]): Promise<Focus> {
    return (this.focus = await focusAfter(this.shell, commands, this.signal));
  }
}
