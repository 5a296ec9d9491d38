import { centreOf } from '../../../src/screen/bounds.js';
import { display, type View } from '../../../src/simulator/view.js';
import type { RigPhone } from '../rig-phone.js';
import type { Place } from './find-forms.js';
import { fieldsIn, followAgain, nameOf, tapNamed, targetsIn, viewsOn, waitOut } from './route.js';
import { newTexts, shapeOf, signOf, type Reading } from './verdict.js';
import { FormWatch } from './watch.js';

export interface Form extends Place {
  /** The shapes of what it answers in place, as a calculator does. */
  answers: string[];
  /** Why nothing could pass it offline. */
  closed?: 'sign-in' | 'no response';
}

const mostButtons = 8;
const mostScrolls = 2;
export const keys = { enter: 'the Enter key', back: 'the Back key' } as const;

const first = { word: 'Probewords', number: '12', phone: '2025550112', date: '12/10/2001' };
const second = { word: 'Otherwise', number: '7', phone: '2025550177', date: '07/03/1994' };
type Values = typeof first;

/** By Android's InputType. */
function valueFor(field: View, values: Values): string {
  const type = (field.inputType ?? 1) & 0xf;
  if (type > 1) return [values.number, values.phone, values.date][type - 2] ?? values.word;
  if (field.password) return `${values.word}#2468a`;
  return ((field.inputType ?? 0) & 0xff0) === 0x20 || /mail/i.test(nameOf(field))
    ? `${values.word}@example.com`
    : values.word;
}

/**
 * Learns without Fillip how a form responds: it is filled by input type, and each of its buttons is pressed in turn.
 * A form that refuses these values is not closed, since better ones may pass it.
 */
export async function probe(phone: RigPhone, place: Place): Promise<Form> {
  const form: Form = { ...place, answers: [] };
  if (!(await open(phone, place))) return form;
  const fields = fieldsIn(await viewsOn(phone));
  const buttons = new Set<string>();
  for await (const views of pagesOf(phone)) for (const view of targetsIn(views)) buttons.add(nameOf(view));
  let responds = buttons.size > mostButtons;
  // A form's own button tends to come last.
  for (const button of [...[...buttons].reverse().slice(0, mostButtons), ...Object.values(keys)]) {
    const one = await submit(phone, place, button, first);
    if (!one) continue;
    const sign = signOf(one.before, one.after, one.typed, []);
    if (sign && (sign !== 'left' || !(await leavesEmpty(phone, place, button)))) return form;
    responds ||= one.after.hasCrashed;
    const said = newTexts(one.before, one.after);
    if (one.after.form === 'gone' || !said.length) continue;
    responds = true;
    // An answer is a text that keeps its shape and changes with the input.
    const other = await submit(phone, place, button, second);
    const changed = other ? newTexts(other.before, other.after).filter(text => !said.includes(text)) : [];
    const shapes = changed.map(text => shapeOf(text, other?.typed ?? []));
    form.answers = said.map(text => shapeOf(text, one.typed)).filter(shape => shapes.includes(shape));
    if (form.answers.length) return form;
  }
  if (fields.length <= 2 && fields.filter(field => field.password).length === 1) return { ...form, closed: 'sign-in' };
  return responds ? form : { ...form, closed: 'no response' };
}

/** Whether the button leaves the form with nothing typed, as Cancel does, or an OK that looks at nothing. */
export async function leavesEmpty(phone: RigPhone, place: Place, button: string): Promise<boolean> {
  const { after } = (await submit(phone, place, button)) ?? {};
  return after?.form === 'gone' && !after.hasCrashed;
}

interface Submit {
  before: Reading;
  after: Reading;
  typed: string[];
}

async function submit(phone: RigPhone, place: Place, button: string, values?: Values): Promise<Submit | undefined> {
  if (!(await open(phone, place))) return undefined;
  const watch = await FormWatch.start(phone);
  const typed: string[] = [];
  const filled = new Set<string | undefined>();
  const isKey = button === keys.enter || button === keys.back;
  for await (const views of pagesOf(phone)) {
    const unfilled = views.filter(({ key }) => values && !filled.has(key));
    for (const field of fieldsIn(unfilled)) {
      const text = valueFor(field, values ?? first);
      if (await phone.app.setText(field, text)) typed.push(text);
    }
    for (const box of unfilled.filter(view => /(CheckBox|RadioButton)$/.test(view.className) && !view.checked))
      await phone.tap(...centreOf(box.bounds));
    for (const { key } of unfilled) filled.add(key);
    if (targetsIn(views).map(nameOf).includes(button)) break;
  }
  const last = fieldsIn(await viewsOn(phone)).at(-1);
  if (button === keys.enter && last) await phone.tap(...centreOf(last.bounds));
  const before = await watch.read();
  if (isKey) await phone.app.pressKey(button === keys.enter ? 'enter' : 'back');
  else if (!(await tapNamed(phone, button))) return undefined;
  let after = await watch.read();
  if (!signOf(before, after, typed, []) && !after.hasCrashed && !newTexts(before, after).length) {
    await waitOut(phone);
    after = await watch.read();
  }
  return { before, after, typed };
}

/** The screen, and then what each scroll brings in. */
async function* pagesOf(phone: RigPhone): AsyncGenerator<View[]> {
  for (let scrolls = 0; ; scrolls++) {
    const views = await viewsOn(phone);
    yield views;
    if (scrolls === mostScrolls || !views.some(view => view.scrollable)) return;
    await phone.app.swipe(display.width / 2, display.height * 0.7, display.width / 2, display.height * 0.3);
  }
}

function open(phone: RigPhone, { name, route }: Place): Promise<boolean> {
  return followAgain(phone, route, views => name.endsWith(`: ${fieldsIn(views).map(nameOf).join(', ')}`));
}
