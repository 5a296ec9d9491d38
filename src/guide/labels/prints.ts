import { wordsOf } from '../../context/language/words.js';
import { placeOf } from '../../context/place.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { digest } from '../../support/hash.js';
import { conceptsOf } from '../lexical/lexical.js';
import { isLong, type Name } from '../matching/profile.js';
import type { Print } from './corrections.js';
import type { Front } from './front.js';
import type { SeenWidget } from './widget-signs.js';

/** Features of one sort, and their joint weight. */
type Group = readonly [sort: string, weight: number, marks: readonly string[]];

/** A sign that holds less than this is not kept. */
const leastDegree = 0.5;

/** What a correction keeps of a screen: hashes, and none of what a field holds. */
export function screenPrint(front: Front, signs: ReadonlyMap<string, number>, context: ScreenContext): Print {
  const typed = new Set(front.fields.flatMap(({ value }) => wordsOf(value)));
  const isOwn = (text: string): boolean => isCaption(text) && !wordsOf(text).some(word => typed.has(word));
  const conceptsIn = (texts: readonly { text: string }[]): string[] =>
    texts.filter(({ text }) => isOwn(text)).flatMap(({ text }) => conceptsOf(text));
  const words = conceptsIn([...front.captions, ...front.fields.map(({ label }) => ({ text: label }))]);
  // Screens with no ids, such as a recording's, would all be one place if they had no title.
  const content = front.ids.length ? [] : words;
  return {
    of: 'screen',
    key: digest('screen', placeOf(context).id, front.kind, content),
    marks: marksOf([
      ['title', 1, conceptsIn(front.titles)],
      ['word', 1, words],
      ['id', 1, front.ids.flatMap(conceptsOf)],
      ['sign', 1, [...signs].flatMap(([sign, degree]) => (degree >= leastDegree ? sign : []))],
    ]),
  };
}

/** `names` must hold no field's value. */
export function widgetPrint(widget: SeenWidget, names: readonly Name[], signs: readonly string[], screen = ''): Print {
  const { kind, id, className, activity, position, neighbours } = widget;
  const texts = names.map(({ text }) => text);
  const whereabouts = texts.length ? [] : [position, neighbours, signs];
  return {
    of: 'widget',
    key: digest('widget', kind, id, className, activity, texts, whereabouts, screen),
    marks: marksOf([
      ['word', 2, texts.filter(isCaption).flatMap(conceptsOf)],
      ['sign', 1, signs],
      ['screen', 1, screen ? [screen] : []],
    ]),
  };
}

/** A sentence, an address or a number is content, which may be personal. */
function isCaption(text: string): boolean {
  return !isLong(text) && !/@|\d{3}/.test(text);
}

function marksOf(groups: readonly Group[]): Record<string, number> {
  const length = Math.hypot(...groups.map(([, weight, marks]) => (marks.length ? weight : 0)));
  return Object.fromEntries(
    groups.flatMap(([sort, weight, marks]) => {
      const distinct = [...new Set(marks)];
      const share = Math.round((weight / length / Math.sqrt(distinct.length)) * 1e3) / 1e3;
      return distinct.map(mark => [digest(sort, mark).slice(0, 6), share]);
    }),
  );
}
