import type { Field } from '../../context/fields/field.js';
import { findDialog, pressables } from '../../context/flow/dialogs.js';
import { labelOfTick } from '../../context/flow/ticks.js';
import { isSecret } from '../../context/kinds.js';
import { screenWords } from '../../context/language/screen-words.js';
import { pattern } from '../../context/language/word-lists.js';
import { tidy } from '../../context/language/words.js';
import { around, documentOf, isInPage, isOnScreen, type Caption } from '../../context/layout.js';
import { titleOf } from '../../context/place.js';
import { allFieldsOf, type ScreenContext } from '../../context/screen-context.js';
import { rowOf } from '../../context/selectors/generate.js';
import { ancestorOf, idNameOf, isWithin, type Widget } from '../../screen/screen.js';
import { memoize, once } from '../../support/once.js';
import { boxLabelledBy, isBackdrop } from './page.js';
import { readerFor, type Read, type Wording } from './wording.js';

/** Something to press, with all the words on it. */
export interface Pressed {
  widget: Widget;
  kind: 'button' | 'row' | 'tick' | 'field';
  /** Its text, or else its description, or else its id. */
  caption: Wording;
  /** The rest: a description beside a text, a row's second line. */
  details: Wording[];
  /** What a tick turns on or off: the widget, or one inside it. */
  box?: Widget | undefined;
}

export interface Entry {
  field: Field;
  label: Wording;
}

/** The part of a screen that a control acts on. A long page may have a section for each of several buttons. */
export interface Section {
  /** The screen's title, the section's own heading, and whatever it asks. */
  headlines: Wording[];
  /** The headlines, the other plain texts, and the labels of boxes to tick, but not of settings to switch. */
  statements: Wording[];
  /** Also the texts of rows and links. */
  texts: Wording[];
  fields: Entry[];
  /** The labels of the boxes and switches that are on. */
  chosen: Wording[];
  /** The captions of its other buttons. */
  buttons: Wording[];
  isDialog: boolean;
  /** It has so many inputs that the texts among them are about those, and not about its button. */
  isLongForm: boolean;
}

export type KnownField = Pick<Field, 'id' | 'label' | 'type'>;

/** Texts on either side of a control. It bounds the work on a feed or an article. */
const reach = 40;
const mostQuestions = 3;
const mostInputsOfShortForm = 6;
/** In characters. A longer text in a field is what somebody wrote there. */
const longestHint = 70;
/** In words. A longer text is something to read, even where it can be pressed. */
export const longestCaption = 9;

/** A screen as the guard reads it. Nothing is read until it is needed. */
export class ScreenText {
  readonly read: Read;

  constructor(
    readonly context: ScreenContext,
    private readonly earlier: () => readonly KnownField[],
  ) {
    const reader = once(() => {
      const labels = context.fields.slice(0, 12).map(({ label }) => label);
      const samples = [...labels, ...context.layout.captions.slice(0, reach).map(({ text }) => text)];
      return readerFor(samples, context.reader.language, context.reader.lookUp);
    });
    this.read = text => reader()(text);
  }

  readonly controls = once(() => pressables(this.context));

  /** A screen with more to press is a menu or a list, whatever its title says. */
  get hasFewControls(): boolean {
    return this.controls().length <= 6;
  }

  /** What takes a touch on a widget: itself, or the button or row that it is in. */
  readonly pressed = memoize((touched: Widget): Pressed => {
    const { layout } = this.context;
    const control = this.controlOf(touched) ?? touched;
    const widget = boxLabelledBy(control, this.context.screen) ?? control;
    if (widget.role === 'text-field') {
      const label = this.labelsByWidget().get(widget) ?? '';
      return { widget, kind: 'field', caption: this.read(label), details: [] };
    }
    const inner = widget.children.length ? layout.captionsWithin(widget) : [];
    const box = [widget, ...widget.children, ...widget.children.flatMap(({ children }) => children)].find(isTick);
    const texts = [
      box === widget ? labelOfTick(widget, layout) : tidy(widget.text),
      ...inner.filter(caption => caption.widget.text).map(({ text }) => text),
      tidy(widget.description),
      ...inner.map(({ text }) => text),
    ];
    const [caption = '', ...details] = [...new Set(texts.filter(Boolean))].slice(0, 5);
    // An id such as `pay_screen_back` names its screen too, so it counts only for a bare icon.
    const isBare = !/\p{L}|\p{Sc}|\d{4}/u.test(caption);
    const read = this.read(
      isBare && widget.resourceId ? idNameOf(widget).replace(pattern`^${screenWords.iconPrefixes}_`, '') : caption,
    );
    // A page that is built as a list has its button as one more row.
    const isAnswer = (): boolean =>
      this.context.forms.some(({ submit }) => submit?.widget === widget) ||
      (!details.length && read.length <= 4 && read.isAbout('confirm', 'next', 'noted', 'decline')) ||
      read.isOnly('save');
    return {
      widget,
      kind: box
        ? 'tick'
        : widget.role !== 'button' && (isRow(widget) || this.hasTwin(widget)) && !isAnswer()
          ? 'row'
          : 'button',
      caption: read,
      details: details.map(this.read),
      box,
    };
  });

  readonly sectionOf = memoize((widget: Widget): Section => {
    const page = ancestorOf(widget, this.isPrompt) ?? documentOf(widget);
    const near = around(this.texts(), indexOf, widget.index, reach).filter(
      text => isWithin(text.widget, page) && !isWithin(text.widget, widget) && !this.isUntakenOffer(text),
    );
    const isStatement = ({ widget: own, text }: Caption): boolean => {
      const control = this.controlOf(own);
      if (this.labels().has(text) || own.role === 'web-view' || isInField(own)) return false;
      if (!control) return own.text !== '';
      return isTick(control) ? control.role === 'checkbox' : !rowOf(control) && this.read(text).length > longestCaption;
    };
    const plain = near.filter(isStatement);
    const fields = this.fieldsOn(page);
    const buttons = near.filter(({ widget: own }) => this.controlOf(own)?.role === 'button');
    const [from, to] = spanOf(widget, buttons, plain, fields);
    const isInside = ({ widget: { index } }: { widget: Widget }): boolean => index > from && index < to;

    const inputs = around(this.inputs(), indexOf, widget.index, reach).filter(isInside);
    const own = inputs.map(input => input.widget).filter(input => isWithin(input, page));
    const isLongForm = own.length > mostInputsOfShortForm;
    const isHelp = (text: Caption): boolean => isLongForm && isAboutInputs(text.widget, this.read(text.text), own);
    const statements = plain.filter(text => isInside(text) && !isHelp(text)).map(({ text }) => this.read(text));
    const title = page.role === 'web-view' ? tidy(page.text || page.description) : this.titleIn(page);
    const heading = statements.find(({ text }) => /\p{L}/u.test(text));
    // Among as many inputs, many questions are their labels, and none is what the button answers.
    const questions = statements.filter(text => text.isQuestion);
    const areLabels = questions.length > mostQuestions && inputs.length >= questions.length;
    const headlines = [title ? this.read(title) : [], heading ?? [], areLabels ? [] : questions].flat();
    return {
      headlines: [...new Set(headlines)],
      statements: [...new Set([...headlines, ...statements])],
      texts: [...new Set([...headlines, ...near.filter(isInside).map(({ text }) => this.read(text))])],
      fields: around(fields, indexOf, widget.index)
        .filter(isInside)
        .map(field => ({
          field,
          // A heading right above the first field is often taken for its label.
          label: this.read((field.label === title && field.placeholder) || field.label || field.placeholder),
        })),
      chosen: near
        .filter(text => isInside(text) && this.controlOf(text.widget)?.checked)
        .map(({ text }) => this.read(text)),
      buttons: near
        .filter(text => isInside(text) && this.controlOf(text.widget) && !isStatement(text))
        .filter(({ widget: own }) => this.pressed(own).kind === 'button')
        .map(({ text }) => this.read(text)),
      isDialog: this.isPrompt(page) || this.isBareDialog(),
      isLongForm,
    };
  });

  /** A dialog, or a sheet that lies over its page in the same window. */
  private readonly isPrompt = memoize(
    (widget: Widget): boolean =>
      widget.role === 'dialog' ||
      sheet().test(`${widget.className} ${idNameOf(widget)}`) ||
      isBackdrop(widget, this.context.layout),
  );

  /** A price on a box is paid only once the box is ticked, and ticking it is judged by its own words. */
  private isUntakenOffer({ widget, text }: Caption): boolean {
    return widget.role === 'checkbox' && !widget.checked && !rowOf(widget) && this.read(text).isPrice;
  }

  private readonly fields = once((): Field[] =>
    allFieldsOf(this.context)
      .map(field => {
        const hasLostHint = !field.label || field.label === tidy(field.widget.text);
        if (!hasLostHint) return field;
        const known = { ...field, ...this.earlier().find(({ id }) => id === field.id) };
        // What somebody wrote in a field says nothing of what its button does.
        const asHint = (text: string): string => (text.length > longestHint || text === tidy(field.value) ? '' : text);
        return { ...known, label: asHint(known.label), placeholder: asHint(known.placeholder) };
      })
      .sort((a, b) => a.widget.index - b.widget.index),
  );
  private readonly inputs = once(() =>
    this.context.screen.widgets.flatMap(widget => (widget.role === 'text-field' || isTick(widget) ? { widget } : [])),
  );
  private readonly fieldsOn = memoize((page: Widget) => this.fields().filter(field => isWithin(field.widget, page)));
  private readonly labels = once(
    () => new Set(this.fields().flatMap(({ label, placeholder }) => [label, placeholder])),
  );
  private readonly labelsByWidget = once(() => new Map(this.fields().map(({ widget, label }) => [widget, label])));
  private readonly title = once(() => titleOf(this.context.layout));
  /** The screen is a dialog, though no widget says so. */
  private readonly isBareDialog = once(
    () => findDialog(this.context) !== undefined && !this.context.layout.shown.some(({ role }) => role === 'dialog'),
  );
  private readonly controlWidgets = once(() => new Set(this.controls().map(({ widget }) => widget)));

  /** A web page lists its warning even when that has scrolled away. */
  private readonly texts = once((): Caption[] => {
    const { layout, screen } = this.context;
    if (!layout.shown.some(({ role }) => role === 'web-view')) return [...layout.captions];
    const away = screen.widgets
      .filter(widget => widget.text && widget.role !== 'text-field' && !isOnScreen(widget) && isInPage(widget))
      .map(widget => ({ widget, text: tidy(widget.text) }));
    return [...layout.captions, ...away].sort((a, b) => a.widget.index - b.widget.index);
  });

  private controlOf(widget: Widget): Widget | undefined {
    const isControl = (at: Widget): boolean =>
      this.controlWidgets().has(at) || isTick(at) || at.role === 'button' || (at.clickable && !isOnScreen(at));
    return widget.role === 'text-field' || isControl(widget) ? widget : ancestorOf(widget, isControl, 5);
  }

  /** An old RecyclerView calls itself a plain view, but its rows are still made from one layout, one under another. */
  private hasTwin(widget: Widget): boolean {
    if (!widget.resourceId.includes(':id/') || !widget.children.length) return false;
    return (
      this.columns()
        .get(columnOf(widget))
        ?.some(other => other.index !== widget.index) ?? false
    );
  }

  private readonly columns = once(() => {
    const columns = new Map<string, Widget[]>();
    for (const widget of this.context.layout.shown) {
      const key = columnOf(widget);
      if (!columns.get(key)?.push(widget)) columns.set(key, [widget]);
    }
    return columns;
  });

  private titleIn(page: Widget): string {
    const title = this.title();
    return title && isWithin(title.widget, page) && !this.controlOf(title.widget) ? title.text : '';
  }
}

/** A dialog or a bare page speaks of nothing but its button. On a full one, only the headlines do. */
export function promptsOf({ headlines, statements, texts, fields, isDialog }: Section): Wording[] {
  const isBare =
    statements.length <= 4 &&
    texts.length <= statements.length + 3 &&
    fields.every(({ field }) => isSecret(field.type));
  return isDialog || isBare ? statements : headlines;
}

/** A label or a help among a long form's inputs. A price or a warning counts wherever it stands. */
function isAboutInputs({ index }: Widget, text: Wording, inputs: readonly Widget[]): boolean {
  if (text.hasAmount || text.has('charge', 'unpaid', 'final', 'invitation')) return false;
  // "Delete?" heads a column of boxes, and says nothing until one of them is ticked.
  if (text.isQuestion && text.length <= 1) return !inputs.some(input => input.checked && rowOf(input));
  return inputs.some(input => input.index <= index) && inputs.some(input => input.index >= index);
}

/** A rich editor lists what was written in it as texts of its own. */
function isInField(widget: Widget): boolean {
  return ancestorOf(widget, ({ role }) => role === 'text-field', 4) !== undefined && isInPage(widget);
}

const sheet = once(() => pattern`${screenWords.sheetIds}$|BottomSheetDialog|ModalBottomSheet`);

function isTick({ checkable, role }: Widget): boolean {
  return (checkable && role !== 'button' && role !== 'image') || ['checkbox', 'switch', 'radio'].includes(role);
}

/** The whole of a row, and not a button at its end. */
function isRow(widget: Widget): boolean {
  const row = rowOf(widget);
  return row !== undefined && (row === widget || (row === widget.parent && row.children.length === 1));
}

function columnOf({ resourceId, bounds }: Widget): string {
  return `${bounds[0]} ${bounds[2]} ${resourceId}`;
}

function indexOf({ widget }: { widget: Widget }): number {
  return widget.index;
}

/**
 * A section ends with its button. The next begins where a text leads into other fields or another button, and the
 * small print after the last button belongs to that one. A button in the app bar acts on all that is under it.
 */
function spanOf(
  widget: Widget,
  buttons: readonly Caption[],
  plain: readonly Caption[],
  fields: readonly Field[],
): [from: number, to: number] {
  const texts = plain.map(indexOf);
  // A box is one more input, and its form goes on after it.
  const ends = [...buttons.map(indexOf), ...(isTick(widget) ? [] : [widget.index])].sort((a, b) => a - b);
  const hasFieldBetween = (from: number, to: number): boolean =>
    around(fields, indexOf, from + 1, 1).some(({ widget: { index } }) => index > from && index < to);
  const breaks = ends.filter(
    (end, at) =>
      hasFieldBetween(ends[at - 1] ?? -1, end) && texts.some(text => text > end && text < (ends[at + 1] ?? end)),
  );
  // Without fields of its own, what follows a form's button is another section only if the page has several.
  const starts = breaks.filter(end => hasFieldBetween(end, Infinity) || end < widget.index || isInPage(widget));
  return [starts.findLast(end => end < widget.index) ?? -1, (starts.find(end => end >= widget.index) ?? Infinity) + 1];
}
