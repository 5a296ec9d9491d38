import { fieldTypes, kindOf } from '../../context/kinds.js';
import { splitCamelCase, wordsOf } from '../../context/language/words.js';
import { documentOf, isInPage } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { centreOf, heightOf, widthOf } from '../../screen/bounds.js';
import { ancestorOf, descendantsOf, isWithin, type Screen, type Widget } from '../../screen/screen.js';
import { once } from '../../support/once.js';
import { widgetWords } from '../lexical/widget-words.js';
import type { WidgetDescription } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { isLong } from '../matching/profile.js';

/** A description, with the signs that only its screen can give. */
export type SeenWidget = WidgetDescription & { signs?: readonly string[] | undefined };

const maxCardParts = 24;
/** Where an app's top bar ends and its bottom bar starts, as shares of the screen's height. */
const bars = { top: 0.15, bottom: 0.87 };
/** In lines of text. */
const largeSize = 2.6;

const price = once(() => new RegExp(String.raw`\p{Sc}\s?\d|\d\s?(?:\p{Sc}|${widgetWords.currencies})`, 'u'));

export function isPrice(text: string): boolean {
  return text.length <= 40 && price().test(text);
}

const captionOf = ({ text, label, description }: WidgetDescription): string => text ?? label ?? description ?? '';

const ofDescription: Record<string, (description: WidgetDescription) => boolean> = {
  field: ({ kind }) => kind === 'field',
  corner: ({ icon }) => icon === 'navigation icon',
  row: ({ position }) => position !== undefined,
  long: description => description.kind !== 'field' && isLong(captionOf(description)),
  short: description => /\p{L}/u.test(captionOf(description)) && wordsOf(captionOf(description)).length <= 3,
  wordless: ({ text, label }) => !text && !label,
  number: description => /^\d{1,3}$/.test(captionOf(description)),
  price: description => isPrice(captionOf(description)),
  priced: description => [captionOf(description), ...(description.neighbours ?? [])].some(isPrice),
  card: ({ id = '', icon = '' }) =>
    [widgetWords.cardIds, widgetWords.cardHints].some(list => list.isPartOf(splitCamelCase(id + icon))),
  button: ({ className = '', text }) => className.endsWith('Button') && text !== undefined,
  tick: ({ className = '' }) => /Check|Switch|Toggle|Radio/.test(className),
  dropdown: ({ className = '' }) => className.includes('Spinner'),
  slider: ({ className = '' }) => /SeekBar|Slider/.test(className),
};

const ofScreen = ['top', 'middle', 'bottom', 'left', 'centre', 'right', 'submits', 'checked', 'large', 'pictured'];

export const widgetSigns = [...Object.keys(ofDescription), ...ofScreen, ...fieldTypes.map(type => `takes-${type}`)];

export function signsOf(widget: SeenWidget): string[] {
  const own = Object.entries(ofDescription).flatMap(([sign, holds]) => (holds(widget) ? sign : []));
  return [...new Set([...own, ...(widget.signs ?? [])])];
}

/** Adds a widget's place in a 3 x 3 grid, its size, and its role in a form. */
export function seenOn({ widget, description }: DescribedWidget, context: ScreenContext): SeenWidget {
  const { screen, layout, fields, skipped, forms } = context;
  const [x, y] = centreOf(widget.bounds);
  const across = (x - screen.bounds[0]) / widthOf(screen.bounds);
  const down = (y - screen.bounds[1]) / heightOf(screen.bounds);
  const field = description.kind === 'field' ? [...fields, ...skipped].find(each => each.widget === widget) : undefined;
  const isLarge = ({ bounds }: Widget): boolean =>
    Math.min(widthOf(bounds), heightOf(bounds)) > layout.line * largeSize;
  const parts = widget.lastIndex - widget.index < 40 ? descendantsOf(screen, widget) : [];
  const signs = [
    down < bars.top ? 'top' : down > bars.bottom ? 'bottom' : 'middle',
    across < 1 / 3 ? 'left' : across > 2 / 3 ? 'right' : 'centre',
    forms.some(({ submit }) => submit && isWithin(widget, submit.widget)) && 'submits',
    (widget.checked || widget.selected) && 'checked',
    isLarge(widget) && 'large',
    [widget, ...parts].some(part => part.role === 'image' && (isLarge(part) || isInPage(part))) &&
      isLarge(widget) &&
      'pictured',
    isInPricedCard(widget, screen) && 'priced',
    field && `takes-${field.type}`,
    field && field.type !== kindOf(field.type) && `takes-${kindOf(field.type)}`,
  ];
  // A web page's title has the bounds of the whole page, so it would be every widget's neighbour.
  const title = isInPage(widget) ? documentOf(widget).text : undefined;
  const neighbours = description.neighbours?.filter(neighbour => neighbour !== title);
  return { ...description, neighbours, signs: signs.filter(sign => typeof sign === 'string') };
}

/** A product's link and its price are often side by side in a small box that is not pressed itself. */
function isInPricedCard(widget: Widget, screen: Screen): boolean {
  const isPricedCard = (box: Widget): boolean =>
    box.lastIndex - box.index <= maxCardParts &&
    heightOf(box.bounds) < heightOf(screen.bounds) / 2 &&
    descendantsOf(screen, box).some(({ text }) => isPrice(text));
  return ancestorOf(widget, isPricedCard, 3) !== undefined;
}
