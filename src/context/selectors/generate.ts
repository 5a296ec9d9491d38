import { centreOf } from '../../screen/bounds.js';
import { ancestorOf, isWithin, type Widget } from '../../screen/screen.js';
import { once } from '../../support/once.js';
import { squash } from '../../support/text.js';
import { relations, type Likeness, type Locator, type Selector } from '../../testcase/test-case.js';
import { stableIdOf } from '../forms/identity.js';
import { screenWords } from '../language/screen-words.js';
import { isInPage, isOnScreen, type Caption } from '../layout.js';
import { allFieldsOf, type ScreenContext } from '../screen-context.js';
import { findAll, gapBetween } from './match.js';

/** The cheapest selector that finds only its widget wins. */
const costs = {
  id: 1,
  description: 100,
  label: 140,
  text: 180,
  /** A row's id says nothing of which row it is, even while the list has only one. In a web page an id is unique. */
  rowId: 2000,
  /** A page numbers its menus' entries and its items as it makes them. */
  numberedId: 300,
  perExtraKey: 10,
  digits: 100,
  relation: 400,
  index: 10_000,
};

const longestText = 80;

interface Option {
  selector: Selector;
  cost: number;
  /** What it must find: the widget, or a caption inside it, on which a tap does the same. */
  widget: Widget;
}

/** The best way to find a widget again, proved on the screen that it is on. */
export function locatorFor(widget: Widget, context: ScreenContext): Locator {
  const own = ownOptions(widget, context);
  const named = [...own, ...captionsOf(widget, context).flatMap(caption => ownOptions(caption, context))];
  // A page's link has its caption as a text within it, which is on every row too.
  const isRowAction =
    isInPage(widget) && needsRow(widget) && (rowNameOf(widget, context)?.index ?? Infinity) < widget.index;
  const alone = isRowAction ? [] : named.filter(option => !needsRow(option.widget));
  const options = [...alone, ...withRelations(widget, own, context)];
  const best = cheapestUnique(options, context) ?? byIndex(widget, named, context);
  const selector = best?.selector ?? { point: centreOf(widget.bounds) };
  const was = likenessOf(best?.widget ?? widget, context);
  // What the selector says is not said twice.
  if (was.id === selector.id) delete was.id;
  if (was.description === selector.description) delete was.description;
  if (was.name === (selector.text ?? selector.label)) delete was.name;
  return { ...selector, was };
}

export function likenessOf(widget: Widget, context: ScreenContext): Likeness {
  const field = allFieldsOf(context).find(other => other.widget === widget);
  const name = field ? field.label : widget.text || (captionsOf(widget, context)[0]?.text ?? '');
  return {
    id: (stableIdOf(widget) && widget.resourceId) || undefined,
    description: squash(widget.description).slice(0, longestText) || undefined,
    name: squash(name).slice(0, longestText) || undefined,
    className: widget.className.replace(/.*\./, '') || undefined,
    at: centreOf(widget.bounds),
  };
}

const changing = once(() => {
  const numbers = String.raw`\d[:：]\d\d|\d[/.-]\d\d?[/.-]\d|\b(?:19|20)\d\d\b|\(\d+\)|\d ?(?:%|\p{Sc})|\p{Sc} ?\d|\d{5}`;
  const month = String.raw`(?:${screenWords.calendarNames}|${screenWords.shortMonths})`;
  const days = String.raw`\b${month}[.,]? \d|\d(?:\p{L}\p{L}|\.)?[ -]${month}\b|\d ?${screenWords.dateMarks}`;
  return new RegExp(String.raw`${numbers}|${days}|\d ?${screenWords.timeUnits}\b|\b${screenWords.timePhrases}\b`, 'iu');
});

/** Clocks, dates, ages, counters and amounts: what will read differently on another run. */
export function isChanging(text: string): boolean {
  return changing().test(text.slice(0, 500));
}

function ownOptions(widget: Widget, context: ScreenContext): Option[] {
  const field = context.fields.find(other => other.widget === widget);
  const isField = widget.role === 'text-field';
  const hint = widget.hint || field?.placeholder || '';
  const texts = { description: widget.description, label: isField ? hint : '', text: isField ? '' : widget.text };
  const named = (Object.entries(texts) as [keyof typeof texts, string][])
    .filter(([, text]) => /\S/.test(text) && text.length <= longestText && !isChanging(text))
    .map(([key, text]) => ({
      selector: { [key]: squash(text) },
      cost: costs[key] + (/\d/.test(text) ? costs.digits : 0),
    }));
  const id = stableIdOf(widget) && widget.resourceId;
  const extras: Selector[] = [...(id ? [{ id }] : []), { role: widget.role }];
  return [
    ...(id ? [{ selector: { id }, cost: costOfId(widget) }] : []),
    ...named,
    ...named.flatMap(({ selector, cost }) =>
      extras.map((extra, rank) => ({ selector: { ...extra, ...selector }, cost: cost + costs.perExtraKey + rank })),
    ),
  ].map(option => ({ ...option, widget }));
}

function costOfId(widget: Widget): number {
  if (widget.role === 'text-field') return costs.id;
  if (isInPage(widget)) return /\d$/.test(widget.resourceId) ? costs.numberedId : costs.id;
  return rowOf(widget) ? costs.rowId : costs.id;
}

/** "Remove" is on every row, or soon will be, so only the row's own text says which is meant. */
function needsRow(widget: Widget): boolean {
  const row = rowOf(widget);
  return (
    row !== undefined && row !== widget && widget.clickable && widget.role !== 'text-field' && hasOtherText(row, widget)
  );
}

/** The first text of a widget's row that may name an item. */
function rowNameOf(widget: Widget, { layout }: ScreenContext): Widget | undefined {
  const row = rowOf(widget);
  const mayName = ({ widget: caption, text }: Caption): boolean =>
    row !== undefined &&
    isWithin(caption, row) &&
    !isWithin(widget, caption) &&
    /\p{L}{3}/u.test(text) &&
    !isChanging(text);
  return layout.captionsAround(widget).find(mayName)?.widget;
}

function hasOtherText(holder: Widget, widget: Widget): boolean {
  return holder !== widget && (holder.text !== '' || holder.children.some(child => hasOtherText(child, widget)));
}

function withRelations(widget: Widget, own: readonly Option[], context: ScreenContext): Option[] {
  const row = rowOf(widget);
  // A nearer text, such as a status, is soon on another row too.
  const name = needsRow(widget) ? rowNameOf(widget, context) : undefined;
  const plain = [...own.filter(({ selector }) => Object.keys(selector).length === 1), roleOption(widget)];
  // A page's text that it also has out of sight names another widget once the page is scrolled otherwise.
  const away = isInPage(widget) ? context.screen.widgets.filter(other => !isOnScreen(other)) : [];
  const repeated = new Set(away.flatMap(({ text }) => text || []));
  return context.layout
    .captionsAround(widget)
    .filter(
      ({ widget: caption }) =>
        caption.role !== 'web-view' && !isWithin(caption, widget) && (!row || isWithin(caption, row)),
    )
    .flatMap(({ widget: caption }) =>
      relations.map(relation => ({ caption, relation, gap: gapBetween(widget.bounds, relation, caption.bounds) })),
    )
    .filter(({ gap }) => gap < Infinity)
    .sort(
      (a, b) =>
        Number(b.caption === name) - Number(a.caption === name) ||
        Number(repeated.has(a.caption.text)) - Number(repeated.has(b.caption.text)) ||
        Number(isAfter(a)) - Number(isAfter(b)) ||
        a.gap - b.gap,
    )
    .slice(0, 3)
    .flatMap(({ caption, relation }, rank) => {
      const anchors = ownOptions(caption, context).filter(({ selector }) => selector.text ?? selector.description);
      const anchor = cheapestUnique(anchors, context)?.selector;
      return anchor
        ? plain.map(({ selector, cost }) => ({
            selector: { ...selector, near: { relation, anchor } },
            cost: costs.relation * (1 + rank) + Math.min(cost % costs.rowId, costs.relation - 1),
            widget,
          }))
        : [];
    });
}

/** What stands under a widget may be an error that comes and goes. */
function isAfter({ relation }: { relation: string }): boolean {
  return relation === 'above';
}

function roleOption(widget: Widget): Option {
  return { selector: { role: widget.role }, cost: costs.relation, widget };
}

function byIndex(widget: Widget, named: readonly Option[], context: ScreenContext): Option | undefined {
  const isVague = widget.role === 'other' || widget.role === 'text';
  return [...named.toSorted((a, b) => a.cost - b.cost), ...(isVague ? [] : [roleOption(widget)])]
    .map(option => ({ ...option, index: findAll(option.selector, context).indexOf(option.widget) }))
    .filter(({ index }) => index >= 0)
    .map(({ selector, index, widget }) => ({ selector: { ...selector, index }, cost: costs.index, widget }))[0];
}

function cheapestUnique(options: readonly Option[], context: ScreenContext): Option | undefined {
  return options
    .toSorted((a, b) => a.cost - b.cost)
    .find(({ selector, widget }) => {
      const [first, second] = findAll(selector, context);
      return first === widget && !second;
    });
}

function captionsOf(widget: Widget, { layout }: ScreenContext): Widget[] {
  if (widget.role === 'text-field' || widget.scrollable) return [];
  const isOwnControl = (inner: Widget): boolean =>
    inner.clickable || ancestorOf(inner, ({ clickable }) => clickable) !== (widget.clickable ? widget : undefined);
  return layout
    .captionsWithin(widget)
    .map(caption => caption.widget)
    .filter(inner => inner !== widget && inner.text && !isOwnControl(inner))
    .slice(0, 2);
}

/** The row of a list that a widget is in, or is. */
export function rowOf(widget: Widget): Widget | undefined {
  const isRow = ({ parent }: Widget): boolean =>
    parent !== undefined && (parent.role === 'list' || isTableBody(parent));
  return isRow(widget) ? widget : ancestorOf(widget, isRow, 6);
}

/** A page may show a table's body as one more node, between the table and its rows. */
function isTableBody(widget: Widget): boolean {
  const { parent, children, bounds } = widget;
  const cells = children[0]?.children.length ?? 0;
  const isRow = (child: Widget): boolean =>
    !child.text && child.children.length === cells && child.bounds[0] === bounds[0] && child.bounds[2] === bounds[2];
  return parent?.role === 'list' && children.length > 1 && cells > 1 && isInPage(widget) && children.every(isRow);
}
