import { kindOf, kinds } from '../../context/kinds.js';
import type { Caption } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { heightOf, onSameLine, widthOf } from '../../screen/bounds.js';
import { idNameOf, type Widget } from '../../screen/screen.js';
import { clamp } from '../../support/clamp.js';
import { conceptsOf } from '../lexical/lexical.js';
import { isLong } from '../matching/profile.js';
import type { Front } from './front.js';
import { isPrice } from './widget-signs.js';

type Measure = (front: Front, context: ScreenContext) => number | boolean;

/** From 0 at `none` or fewer to 1 at `all` or more. */
const ramp = (count: number, none: number, all: number): number => clamp((count - none) / (all - none), 0, 1);

const countOf = <T>(items: readonly T[], test: (item: T) => boolean): number => items.filter(test).length;
const pricesOn = ({ captions }: Front): number => countOf(captions, ({ text }) => isPrice(text));

const measures: Record<string, Measure> = {
  dialog: ({ kind }) => kind === 'dialog',
  drawer: ({ kind }) => kind === 'drawer',
  overflow: ({ kind }) => kind === 'overflow',
  web: ({ widgets }) => widgets.some(({ role }) => role === 'web-view'),
  sparse: ({ captions }) => 1 - ramp(captions.length, 5, 10),
  question: ({ captions }) => captions.length <= 8 && captions.some(({ text }) => /[?？؟]$/.test(text)),
  price: front => pricesOn(front) > 0,
  prices: front => ramp(pricesOn(front), 2, 4),
  headlines: ({ captions }) =>
    ramp(
      countOf(captions, ({ text }) => isLong(text) && text.length < 160 && !text.endsWith('.')),
      1,
      3,
    ),
  offers(front) {
    const captions = front.captions.filter(({ widget }) => widget.role === 'button' && widget.text);
    return pricesOn(front) >= 2 && new Set(captions.map(({ text }) => text)).size < captions.length;
  },
  prose: ({ captions }) => captions.some(({ text }) => text.length >= 160),
  rows: (front, { layout }) => ramp(columnOf(front, layout.line).length, 3, 7),
  sorted(front, { layout }) {
    const initials = columnOf(front, layout.line).map(({ text }) => text.charAt(0).toLowerCase());
    return (
      initials.length >= 6 && countOf([...initials.entries()], ([at, each]) => each < (initials[at - 1] ?? '')) <= 1
    );
  },
  numbers: ({ captions }) =>
    countOf(captions, ({ text }) => /^\d{1,2}\b/.test(text)) > Math.max(2, captions.length / 2),
  ticks: ({ widgets }) => widgets.some(({ role }) => role === 'checkbox' || role === 'radio'),
  switches: ({ widgets }) => widgets.some(({ role }) => role === 'switch'),
  slider: ({ widgets }) => widgets.some(({ className }) => /SeekBar|Slider/.test(className)),
  tabs: ({ captions }) =>
    captions.some(
      ({ widget }) =>
        widget.selected && countOf(captions, other => onSameLine(other.widget.bounds, widget.bounds)) >= 3,
    ),
  hero: ({ widgets }, { layout: { line } }) =>
    widgets.some(({ role, bounds }) => role === 'image' && widthOf(bounds) > line * 12 && heightOf(bounds) > line * 7),
  back: (front, context) => cornerSays(front, context, ['back', 'dismiss']),
  burger: (front, context) => cornerSays(front, context, ['menu']),
  fields: ({ fields }) => ramp(fields.length, 1, 4),
  fieldless: ({ fields }) => !fields.length,
  searching: ({ fields }) => fields.some(({ type, widget }) => type === 'search' && widget.focused),
};

const purposes = ['sign-in', 'sign-up', 'change-password', 'recover', 'search'];

export const screenSigns = [
  ...Object.keys(measures),
  ...purposes.map(purpose => `form-${purpose}`),
  ...kinds.map(kind => `takes-${kind}`),
];

/** How far each sign holds, from 0 to 1. Those that do not are left out. */
export function signsOn(front: Front, context: ScreenContext): Map<string, number> {
  const signs = new Map(Object.entries(measures).map(([sign, measure]) => [sign, Number(measure(front, context))]));
  for (const { type } of front.fields) signs.set(`takes-${kindOf(type)}`, 1);
  const form = context.forms.find(({ fields }) => fields.some(field => front.fields.includes(field)));
  if (form && form.purpose !== 'other') signs.set(`form-${form.purpose}`, 1);
  return new Map([...signs].filter(([, degree]) => degree > 0));
}

/** The largest group of short captions that start at one left edge, as those of a menu do. */
function columnOf({ captions }: Front, line: number): Caption[] {
  const columns = new Map<number, Caption[]>();
  for (const caption of captions) {
    if (!caption.widget.text || isLong(caption.text) || !/^\p{L}/u.test(caption.text)) continue;
    const edge = Math.round((caption.widget.bounds[0] / line) * 2);
    columns.set(edge, [...(columns.get(edge) ?? []), caption]);
  }
  return [...columns.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

function cornerSays({ widgets }: Front, { screen, layout }: ScreenContext, concepts: readonly string[]): boolean {
  const isInCorner = ({ bounds }: Widget): boolean =>
    bounds[2] - screen.bounds[0] < layout.line * 3.5 && bounds[3] - screen.bounds[1] < layout.line * 4.5;
  return widgets
    .filter(isInCorner)
    .some(widget => conceptsOf(`${widget.description} ${idNameOf(widget)}`).some(each => concepts.includes(each)));
}
