import type { Key } from '../app.js';
import type { TextBox } from './form.js';
import { inputTypes } from './input-types.js';
import type { Page } from './page.js';

export function typeCharacter(page: Page, character: string): void {
  const box = page.form.focus;
  if (box?.editor.insert(character)) afterInput(page, box);
}

export function replaceText(page: Page, box: TextBox, text: string): void {
  page.focus(box);
  box.editor.replace(text);
  afterInput(page, box);
}

/** False when nothing on the page has a use for the key. */
export function pressKey(page: Page, key: Key): boolean {
  const box = page.form.focus;
  if (key === 'tab') page.focus(box ? neighbour(page, box, 1) : page.form.boxes[0]);
  else if (!box) return false;
  else if (key === 'enter') pressEnter(page, box);
  else edit(page, box, key);
  return true;
}

function pressEnter(page: Page, box: TextBox): void {
  if (box.control.type === 'field' && box.control.enter === 'submit') page.submitByKeyboard();
  else if (box.editor.options.inputType === inputTypes.multiline) typeCharacter(page, '\n');
  else page.focus(neighbour(page, box, 1));
}

function edit(page: Page, box: TextBox, key: Key): void {
  // Deleting in an empty code box goes back and wipes the one before, which is how clearing each box ruins a code.
  const previous = neighbour(page, box, -1);
  const target = key === 'delete' && !box.editor.value && previous?.control === box.control ? previous : box;
  const before = target.editor.value;
  if (target !== box) page.focus(target);
  target.editor.press(key);
  if (target.editor.value !== before) page.form.edited(target);
}

function afterInput(page: Page, box: TextBox): void {
  const { control, editor } = box;
  page.form.edited(box);
  if (control.type === 'field' && control.suggestions) page.focus(box);
  if (control.type !== 'code' || !editor.value) return;
  const next = neighbour(page, box, 1);
  if (next?.control === control) page.focus(next);
  else if (control.submits && page.form.valueOf(control.id).length === control.length) page.submitByKeyboard();
}

function neighbour({ form: { boxes } }: Page, box: TextBox, distance: number): TextBox | undefined {
  return boxes[boxes.indexOf(box) + distance];
}
