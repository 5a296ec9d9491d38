import { heightOf } from '../../screen/bounds.js';
import { idNameOf, isWithin, type Widget } from '../../screen/screen.js';
import { once } from '../../support/once.js';
import { Controls, findControls } from '../forms/controls.js';
import type { Control } from '../forms/form.js';
import type { Reader } from '../language/reading.js';
import { screenWords } from '../language/screen-words.js';
import type { Sections } from '../language/vocabulary.js';
import { pattern } from '../language/word-lists.js';
import { isOnScreen } from '../layout.js';
import type { ScreenContext } from '../screen-context.js';
import { isKeyboardWindow } from './keyboard.js';

export interface Dialog {
  texts: string[];
  buttons: Control[];
}

export function dialogFrameOf({ layout, screen }: ScreenContext): Widget | undefined {
  const isAlert = (widget: Widget): boolean => /^(?:parentPanel|alertTitle|button1)$/.test(idNameOf(widget));
  const isFloating = (root: Widget): boolean => root.bounds[1] > layout.line * 2 && heightOf(root.bounds) > layout.line;
  const windows = layout.shown.filter(({ parent }) => !parent);
  return (
    layout.shown.findLast(({ role }) => role === 'dialog') ??
    windows.findLast(
      root =>
        root.role !== 'toast' &&
        !isKeyboardWindow(root, screen) &&
        (isFloating(root) || screen.widgets.slice(root.index, root.lastIndex + 1).some(isAlert)),
    )
  );
}

/** The dialog that covers the screen, if one does. A classic dump then holds only the dialog's own window. */
export function findDialog(context: ScreenContext): Dialog | undefined {
  const { layout } = context;
  const frame = dialogFrameOf(context);
  if (!frame) return undefined;
  const buttons = pressables(context).filter(({ widget }) => isWithin(widget, frame));
  const texts = layout.captions.filter(
    ({ widget }) => isWithin(widget, frame) && !buttons.some(button => isWithin(widget, button.widget)),
  );
  return { texts: texts.map(({ text }) => text), buttons };
}

/** The controls that are marked as such. */
export function pressables({ layout }: ScreenContext): Control[] {
  return findControls(layout).filter(({ widget }) => widget.clickable || widget.role === 'button');
}

/** With those of a page that are scrolled away. */
export function allPressables(context: ScreenContext): Control[] {
  const [field] = context.fields;
  const beyond = field ? new Controls(context.layout).buttonsWith(field.widget) : [];
  return [...pressables(context), ...beyond.filter(({ widget }) => !isOnScreen(widget))];
}

const negation = once(
  () => pattern`^${screenWords.negations}\s|^${screenWords.negativePrefixes}|${screenWords.negativeParts}`,
);

/** The first control whose caption is little more than such a word: "Accept all", but not "Don't accept". */
export function controlSaying(
  passage: Sections['passages'],
  controls: readonly Control[],
  reader: Reader,
): Control | undefined {
  const fit = ({ text, widget }: Control): number => {
    const reading = reader.read(text || idNameOf(widget).replace(buttonPrefix(), ''));
    const match =
      reading.all('passages').find(({ meaning }) => meaning.key === passage) ?? reading.first('passages', passage);
    const isNegated = passage === 'accept' && negation().test(text);
    if (!match || isNegated || (match.start > 0 && match.end < reading.words.length)) return 0;
    return (match.end - match.start) / reading.words.length;
  };
  const [best] = controls.map(control => ({ control, fit: fit(control) })).sort((a, b) => b.fit - a.fit);
  return best && best.fit >= (passage === 'accept' ? 0.3 : 0.5) ? best.control : undefined;
}

const buttonPrefix = once(() => pattern`^${screenWords.buttonPrefixes}`);

/** "OK", or whatever the dialog's positive button says. */
export function confirmerOf({ buttons }: Dialog, reader: Reader): Control | undefined {
  return (
    buttons.find(({ widget }) => screenWords.confirmerIds.has(idNameOf(widget))) ??
    buttons.find(({ text }) => text.length <= 20 && reader.read(text).all('actions')[0]?.meaning.key === 'submit')
  );
}
