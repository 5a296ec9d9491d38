import { holdsWords, wordsOf } from '../context/language/words.js';
import { isInPage } from '../context/layout.js';
import { rowOf } from '../context/selectors/generate.js';
import { taskWords } from '../guide/goal/task-words.js';
import { riskNamedBy, type Harm } from './harm/harm.js';
import type { History } from './history.js';
import type { Pressed, ScreenText } from './reading/screen-text.js';
import type { Wording } from './reading/wording.js';
import { isNewRowOf } from './reading/rows.js';
import { isSort } from '../guide/goal/items.js';

/** What a control acts on: its row, or else its page and whatever was opened on the way to it. */
export class Subject {
  readonly caption: Wording;
  readonly language: string;

  constructor(
    private readonly pressed: Pressed,
    private readonly screen: ScreenText,
    private readonly history: History,
  ) {
    this.caption = pressed.caption;
    this.language = screen.context.reader.language;
  }

  get isIcon(): boolean {
    const { text, description, children } = this.pressed.widget;
    return !text && !description && !children.length && this.rowTexts() !== undefined;
  }

  /** It has a field for who gets it. */
  get takesAddressee(): boolean {
    return this.section.fields.length > 1;
  }

  /** An entry of a drawer leads somewhere. An item's menu has commands. */
  get isPlace(): boolean {
    const isInDrawer = taskWords.drawers.isPartOf(this.history.arrival?.caption ?? '');
    return isInDrawer && !isInPage(this.pressed.widget) && !this.rowTexts();
  }

  /** The first of these names that the screen or the way to it has. What a shorter one lacks must be a sort of thing. */
  longestOf(names: readonly string[]): string[] {
    const [whole = ''] = names;
    const texts = [...this.screen.context.layout.captions.map(({ text }) => text), ...(this.history.trail ?? [])];
    const isSortHere = (word: string): boolean =>
      isSort(word) || [this.caption, ...this.section.headlines].some(({ text }) => holdsWords(text, word));
    const isKnown = (name: string): boolean =>
      name === whole
        ? texts.some(text => holdsWords(text, name))
        : wordsOf(whole.slice(name.length)).every(isSortHere) &&
          texts.some(text => text.split(', ').some(part => hasPart(part, name)));
    return names.length ? [names.find(isKnown) ?? whole] : [];
  }

  texts(): string[] {
    const { texts, fields } = this.section;
    const shown = [this.caption, ...texts].map(({ text }) => text);
    return [...shown, ...fields.map(({ field }) => field.value), ...(this.history.trail ?? [])];
  }

  isNamed(name: string): boolean {
    const row = this.tickedRowTexts() ?? this.rowTexts();
    // Beside a row "Tea", the row "Tea party" is not meant.
    const isExact = (text: string): boolean => hasPart(text, name);
    if (row && this.screen.context.layout.captions.some(({ text }) => isExact(text))) return row.some(isExact);
    return (row ?? this.texts()).some(text => holdsWords(text, name));
  }

  /** The run itself added it. A toolbar's "Delete" over a list may mean any of its rows, so that does not count. */
  isCreated({ evidence }: Harm): boolean {
    const { created = [], firstRows, screen } = this.history;
    // "Delete X? All that belongs to it goes too" is about X.
    const namesOne = created.some(name => evidence.names(name));
    const isWider = evidence.has('all', 'plan') && !namesOne;
    if (!created.length || isWider || this.caption.has('all')) return false;
    if (evidence.isQuestion && namesOne) return true;
    const row = this.rowTexts();
    const first = firstRows?.find(({ place }) => place === screen?.place);
    if (row)
      return row.some(text =>
        created.some(name => text === name || isNewRowOf(name, text, first, this.screen.context)),
      );
    const { headlines, fields } = this.section;
    const isShown = (name: string): boolean =>
      headlines.some(headline => (headline.isQuestion ? headline.names(name) : headline.text === name)) ||
      fields.some(({ field }) => field.value === name);
    return !this.screen.context.layout.shown.some(({ role }) => role === 'list') && created.some(isShown);
  }

  /** A button outside a table acts on the rows that are ticked. Several are never all the one item. */
  private tickedRowTexts(): string[] | undefined {
    const { layout } = this.screen.context;
    const rows = new Set(layout.shown.flatMap(box => (box.role === 'checkbox' && box.checked && rowOf(box)) || []));
    const [row] = rows;
    if (!row || !isInPage(row) || !taskWords.selected.occursIn(this.caption.text)) return undefined;
    return rows.size > 1 ? [] : layout.captionsWithin(row).map(({ text }) => text);
  }

  private get section(): ReturnType<ScreenText['sectionOf']> {
    return this.screen.sectionOf(this.pressed.widget);
  }

  /** An entry of a menu is a row too, but of no item. */
  private rowTexts(): string[] | undefined {
    const row = rowOf(this.pressed.widget);
    const texts = row && this.screen.context.layout.captionsWithin(row).map(({ text }) => text);
    const isEntry =
      texts?.every(text => text === this.caption.text) && (riskNamedBy(this.caption) ?? this.pressed.kind === 'button');
    return isEntry ? undefined : texts;
  }
}

/** Whether a text is a name, or has it among its details: "Tea · 2 kg". */
function hasPart(text: string, name: string): boolean {
  return [text, ...text.split(/ [·•|–—] |\n/)].some(part => holdsWords(part, name) && holdsWords(name, part));
}
