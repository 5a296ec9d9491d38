// A keypad of the app's own that takes a PIN or a one-time code.
import { encloses, grow, heightOf, union, widthOf, type Bounds } from '../../screen/bounds.js';
import { idNameOf, type Screen, type Widget } from '../../screen/screen.js';
import { deserializeScreen, serializeScreen } from '../../screen/serialize.js';
import { findControls, meaningOf } from '../forms/controls.js';
import type { Control } from '../forms/form.js';
import { isSecret } from '../kinds.js';
import { accountWords } from '../language/account-words.js';
import { asciiDigits } from '../language/words.js';
import { isOnScreen, type Layout } from '../layout.js';
import type { ScreenContext } from '../screen-context.js';
import { controlSaying } from './dialogs.js';
import { channelOf, statementsOn } from './verification.js';

export interface Keypad {
  takes: 'pin' | 'otp';
  /** The screen says so. One that only says "Once more" is known by the keypad before it. */
  isNamed: boolean;
  /** By digit. */
  keys: Widget[];
  bounds: Bounds;
  /** What the screen says, without the keys and what shows the entry. */
  texts: string[];
  /** The first of them that names the secret. */
  prompt: string;
  /** The PIN is one to choose, or one to type again, or else one that the app has. */
  asks: 'new' | 'again' | 'known';
  /** The number of digits, if the screen says or shows it. */
  length: number | undefined;
  /** How many bullets stand for digits that are there already. */
  bullets: number;
  enter: Control | undefined;
  eraser: Control | undefined;
}

const { choosing, codes, enterKeys, erasers, locks, pinIds, repeating } = accountWords;
const found = new WeakMap<ScreenContext, Keypad | undefined>();

/** A calculator, a dialler and a pad for an amount have the same keys, but ask for no secret. */
export function findKeypad(context: ScreenContext, isExpected = false): Keypad | undefined {
  if (!found.has(context)) found.set(context, readKeypad(context));
  const keypad = found.get(context);
  return isExpected || keypad?.isNamed ? keypad : undefined;
}

/** The screen with no trace of what was entered: the last key may have the focus, and the digits may show in clear. */
export function withoutEntry({ screen }: ScreenContext, { bounds }: Keypad): Screen {
  // They may stand after a label: "Entered: 25".
  const entry = /^(?:\P{Nd}{1,30}[:：])?[\p{Nd}\s•●○*_-]+$/u;
  const hidden = (widget: Widget, text: string): string =>
    !encloses(bounds, widget.bounds) && entry.test(text) ? text.replace(/\p{Nd}/gu, '•') : text;
  const edit = (widget: Widget): Partial<Widget> => ({
    focused: false,
    selected: false,
    text: hidden(widget, widget.text),
    description: hidden(widget, widget.description),
  });
  const shows = (widget: Widget): boolean =>
    Object.entries(edit(widget)).some(([key, value]) => widget[key as keyof Widget] !== value);
  return screen.widgets.some(shows) ? deserializeScreen(serializeScreen(screen, edit)) : screen;
}

function readKeypad(context: ScreenContext): Keypad | undefined {
  const { layout, reader, fields, app } = context;
  if (layout.captions.filter(({ text }) => /\p{Nd}/u.test(text)).length < 10) return undefined;
  const controls = findControls(layout);
  const keys = keysAmong(controls);
  if (!keys || fields.some(({ type, widget }) => !isSecret(type) && !widget.password)) return undefined;
  if (fields.some(({ type }) => type.startsWith('card-'))) return undefined;
  const bounds = union(keys.map(key => key.bounds));
  const onPad = new Set(layout.captions.filter(({ widget }) => encloses(bounds, widget.bounds)).map(one => one.text));
  const texts = [...fields.map(({ label }) => label), ...statementsOn(context)].filter(
    text => /\p{L}/u.test(text) && !onPad.has(text),
  );
  const says = (text: string, kind: 'pin' | 'password' | 'otp'): boolean => reader.read(text).has('fields', kind);
  const namesPin = (text: string): boolean => says(text, 'pin') || says(text, 'password') || locks.occursIn(text);
  const namesSecret = (text: string): boolean => namesPin(text) || says(text, 'otp') || codes.occursIn(text);
  const prompts = texts.filter(namesSecret);
  const isNamedInside = [app.page, ...layout.shown.map(idNameOf)].some(name => pinIds.occursIn(name));
  // "Code" alone may be a dialling code or a voucher's.
  const isSent = prompts.length > 0 && channelOf(context) !== 'unsaid' && !prompts.some(text => says(text, 'pin'));
  const isCode = isSent && (!prompts.some(namesPin) || prompts.some(text => says(text, 'otp')));
  const isPin = prompts.some(namesPin) || isNamedInside || prompts.some(text => says(text, 'otp') || isToChoose(text));
  if (controls.some(({ text }) => /^[=÷×]$/.test(text))) return undefined;

  const [prompt = texts[0] ?? ''] = prompts;
  const others = controls.filter(
    ({ widget }) => !keys.includes(widget) && (widget.clickable || widget.role === 'button'),
  );
  const nameOf = ({ text, widget }: Control): string => `${text} ${idNameOf(widget)}`;
  const eraser = others.find(
    one =>
      encloses(grow(bounds, layout.line * 3), one.widget.bounds) &&
      (/[⌫←]/.test(one.text) || erasers.occursIn(nameOf(one))),
  );
  const isEnter = (one: Control): boolean =>
    one !== eraser &&
    (/^[✓✔→⏎↵]$/.test(one.text) ||
      enterKeys.has(one.text || idNameOf(one.widget).replace(/.*_/, '')) ||
      (one.text.length <= 20 && isSubmit(one, context)));
  const takes = isCode || (!prompts.some(namesPin) && !isNamedInside && !isToChoose(prompt)) ? 'otp' : 'pin';
  return {
    takes,
    isNamed: isCode || isPin,
    keys,
    bounds,
    texts,
    prompt,
    asks: repeating.occursIn(prompt) ? 'again' : isToChoose(prompt) ? 'new' : 'known',
    length: lengthIn(prompts) ?? dotsAbove(bounds, layout),
    bullets: layout.shown.find(({ text }) => /^[•●*\s]+$/.test(text))?.text.replace(/\s/g, '').length ?? 0,
    enter: others.find(isEnter) ?? controlSaying('proceed', others, reader),
    eraser,
  };
}

function isToChoose(prompt: string): boolean {
  return choosing.occursIn(prompt);
}

function isSubmit(control: Control, { reader }: ScreenContext): boolean {
  const { action, strength = 0 } = meaningOf(control, reader) ?? {};
  return (action === 'submit' || action === 'sign-in') && strength === 1;
}

/** A key may have its letters under the digit. Where the entry shows in clear, its digits come before the keys. */
function keysAmong(controls: readonly Control[]): Widget[] | undefined {
  const digitOf = ({ text }: Control): string | undefined =>
    /^(?:\p{L}{1,8} )?(\d)(?:[ ,]*[\p{Lu}+ ]{0,7}|[ ,]*\p{Ll}{3,4})$/u.exec(asciiDigits(text))?.[1];
  const digits = controls.map(digitOf);
  const keys = Array.from('0123456789', digit => {
    const all = controls.filter((_, at) => digits[at] === digit);
    return (all.findLast(({ widget }) => widget.clickable) ?? all.at(-1))?.widget;
  }).filter(key => key !== undefined);
  return keys.length === 10 ? keys : undefined;
}

/** The 6 of "Enter your 6-digit PIN". */
export function lengthIn(texts: readonly string[]): number | undefined {
  const [length] = texts.flatMap(text => /(?<![\d.,:*•+])[4-8](?!\d|[.,:]\d)/.exec(asciiDigits(text)) ?? []);
  return length ? Number(length) : undefined;
}

/** A row of small blank views of one size, one for each digit. */
function dotsAbove(pad: Bounds, { shown, line }: Layout): number | undefined {
  const isDot = (widget: Widget, first: Widget): boolean =>
    isOnScreen(widget) &&
    !widget.children.length &&
    !/[\p{L}\d]/u.test(widget.text) &&
    widget.bounds[3] <= pad[1] &&
    widget.bounds[1] === first.bounds[1] &&
    Math.abs(widthOf(widget.bounds) - widthOf(first.bounds)) <= 2 &&
    heightOf(widget.bounds) <= line * 3;
  return shown
    .map(({ children }) => (children.every(child => isDot(child, children[0] ?? child)) ? children.length : 0))
    .find(count => count >= 4 && count <= 8);
}
