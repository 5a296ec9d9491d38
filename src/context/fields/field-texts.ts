import { centreOf, heightOf } from '../../screen/bounds.js';
import { ancestorOf, isWithin, type Widget } from '../../screen/screen.js';
import type { Reader } from '../language/reading.js';
import { tidy } from '../language/words.js';
import { isInPage, isOnScreen, type Caption, type Layout } from '../layout.js';
import { chooseLabel } from './choose-label.js';
import type { FieldTexts, Name, NameSource } from './field.js';
import { interpretLabel } from './interpret.js';
import { namesAround } from './names-around.js';
import { neighboursOf } from './neighbours.js';
import { readPageTexts } from './page-texts.js';
import { roleOfText } from './placeholder.js';
import { isLastingSecret } from './secret-names.js';
import { closingUnit, unitType } from './units.js';

/** Gathers what the screen says in and around a field, from wherever its toolkit put it. A value covers `hiddenHint`. */
export function readFieldTexts(widget: Widget, layout: Layout, reader: Reader, hiddenHint = ''): FieldTexts {
  const near = neighboursOf(widget, layout, reader);
  const around = namesAround(widget, near, layout, reader);
  const page = isInPage(widget) ? readPageTexts(widget, layout.screen) : undefined;
  const isUnit = (text: string): boolean => unitType(text, reader) !== undefined;
  // Flutter joins label and hint with a line break.
  const [hint = '', ...moreHints] = (widget.hint ?? '').split('\n', 4).map(tidy);
  const own = [
    name('element', page?.label ?? ''),
    name('hint', hint),
    name('placeholder', hiddenHint),
    name('wrapper', wrapperText(widget, layout)),
    name('description', widget.description === widget.text ? '' : widget.description),
    ...childTexts(widget, near.inside, reader).map(({ text }) => name('child', text)),
    ...around.filter(({ source }) => source === 'overlay'),
  ].filter(({ text }) => /\p{L}/u.test(text) && (text === hint || !isUnit(text)));
  const nearby = around.filter(({ source }) => source !== 'overlay' && source !== 'below');
  if (page?.lead && !isOnScreen(widget)) nearby.push(name(page.lead.length <= 30 ? 'above' : 'heading', page.lead));
  const text = tidy(widget.text);
  const role =
    text && !hiddenHint
      ? roleOfText(
          widget,
          [...own, ...nearby.filter(({ source }) => source !== 'heading')].map(({ text }) => text),
          reader,
        )
      : 'value';
  const shown = role === 'value' || text === hint ? [] : [name(role === 'unsure' ? 'text' : 'placeholder', text)];
  // Typing hides a field's own name, and the heading above it does not take its place.
  const kept = text && role === 'value' ? nearby.filter(name => !isHeading(name, reader)) : nearby;
  const names = [...own, ...shown.filter(({ text }) => /\p{L}/u.test(text)), ...kept];
  // A label under its field is rare, and is believed only where there is no other.
  if (!names.length) names.push(...around.filter(({ source }) => source === 'below'));

  const label = chooseLabel(widget, names, reader);
  const affixes = [...near.inside, ...near.overlay, ...near.after.slice(0, 1), ...near.before.slice(0, 1)].map(
    ({ text }) => text,
  );
  const advice = [...near.below.filter(({ widget }) => !widget.clickable).slice(0, 4), ...near.inside.slice(1)];
  return {
    widget,
    label,
    names,
    placeholder: role === 'placeholder' && text ? text : moreHints[0] || hint,
    value: role === 'placeholder' ? '' : widget.text,
    helper:
      page?.label || !isOnScreen(widget)
        ? (page?.helper ?? '')
        : [...moreHints.slice(1), ...advice.map(({ text }) => text)].filter(text => text !== label).join('\n'),
    prefix: affixes.find(text => /^(?:\+\d{1,4}|#|@\S*|[a-z]+:\/\/\S*)$/.test(text)) ?? '',
    unit:
      [...affixes, ...names.flatMap(({ text, source }) => (source === 'text' ? [] : closingUnit(text))), text].find(
        isUnit,
      ) ?? '',
  };
}

function name(source: NameSource, text: string): Name {
  // React Native repeats a description, and others end it with a comma for the screen reader.
  return { source, text: tidy(text).replace(/^(.{1,80}), \1$|,$/, '$1') };
}

/** Compose draws a field's label and placeholder as its children. A filled one may have only its leading icon left. */
function childTexts(field: Widget, inside: readonly Caption[], reader: Reader): Caption[] {
  const written = inside.filter(({ widget }) => widget.text);
  const isTellingIcon = ({ widget, text }: Caption): boolean =>
    widget.bounds[2] < centreOf(field.bounds)[0] && interpretLabel(text, reader)?.strength === 1;
  return written.length ? written.slice(0, 2) : inside.filter(isTellingIcon).slice(0, 1);
}

/** TextInputLayout keeps the hint itself. In newer dumps it shows as a plain layout that has text. */
function wrapperText(field: Widget, layout: Layout): string {
  const wrapper = ancestorOf(field, ({ text, hint, description }) => Boolean(text || hint || description), 3);
  if (!wrapper || !['field-wrapper', 'search-bar', 'other'].includes(wrapper.role)) return '';
  const isTight = heightOf(wrapper.bounds) < heightOf(field.bounds) + layout.line * 3;
  const isAlone = !layout.inputsAround(field).some(other => isWithin(other, wrapper));
  const text = wrapper.hint || wrapper.text || wrapper.description;
  return isTight && isAlone && text !== field.text ? text : '';
}

/** A page's title may stand as close to its first field as a label does, but it says what to do: "Reset your password". */
function isHeading({ source, text }: Name, reader: Reader): boolean {
  if (source === 'heading') return true;
  const type = interpretLabel(text, reader)?.type;
  return type !== undefined && isLastingSecret(type) && reader.read(text).has('cues', 'recover');
}
