import { idNameOf, type Widget } from '../../screen/screen.js';
import type { Reader } from '../language/reading.js';
import type { Name } from './field.js';
import { interpretId, interpretLabel } from './interpret.js';
import { shapeOf } from './value-shapes.js';

const filler = new Set(['prompt', 'common', 'optional', 'required']);

/** Of all the texts that may name a field, the one that a person would call its label. */
export function chooseLabel(widget: Widget, names: readonly Name[], reader: Reader): string {
  const typeOf = ({ text }: Name): string | undefined => interpretLabel(text, reader)?.type;
  const byId = interpretId(idNameOf(widget), reader);
  const isCredible = (name: Name): boolean =>
    (name.source !== 'heading' && name.source !== 'text') || !byId || typeOf(name) === byId.type;
  const credible = names.filter(isCredible);
  const telling = credible.filter(({ text }) => saysSomething(text, reader));
  const [first] = telling;

  // Inside a field that has a caption of its own, the text is advice or an example: "Jane Doe".
  const isInner = first?.source === 'hint' || first?.source === 'placeholder' || first?.source === 'text';
  const caption = telling.find(name => (name.source === 'beside' || name.source === 'above') && typeOf(name));
  const outranks =
    isInner && caption && !isEnd(first.text, reader) && [undefined, typeOf(caption)].includes(typeOf(first));
  return (outranks ? caption : (first ?? credible[0]))?.text ?? '';
}

/** Not so "Type here", "e.g. 42", "AB-1234" or "DD/MM/YYYY". */
export function saysSomething(text: string, reader: Reader): boolean {
  const reading = reader.read(text);
  if (shapeOf(text) || /^[!-~]*\d{3}[!-~]*$/.test(text) || reading.first('cues', 'example')?.start === 0) return false;
  return reading.wordsOutside(({ key }) => filler.has(key)).length > 0 || isEnd(text, reader);
}

function isEnd(text: string, reader: Reader): boolean {
  const reading = reader.read(text);
  return reading.words.length <= 2 && (reading.has('cues', 'from') || reading.has('cues', 'to'));
}
