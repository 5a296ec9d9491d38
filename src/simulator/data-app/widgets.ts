import type { Form, TextBox } from './form.js';
import { hidesText } from './input-types.js';
import { button, type Column, type NodeProperties } from './layout.js';
import type { Control, Effects, ScreenDefinition, Widget, WidgetOf } from './schema.js';
import type { AppState } from './state.js';

/** What widgets need from the open screen that they are on. */
export interface Surface {
  readonly form: Form;
  readonly screen: ScreenDefinition;
  readonly state: AppState;
  resourceId(name: string | undefined): string | undefined;
  keyOf(id: string): string;
  focus(box: TextBox): void;
  isEnabled(button: WidgetOf<'button'>): boolean;
  /** Until a button with a countdown can be pressed. */
  msLeft(button: WidgetOf<'button'>): number;
  press(button: WidgetOf<'button'>): void;
  apply(effects: Effects): void;
  openPicker(control: WidgetOf<'dropdown' | 'date'>): void;
}

const controlHeight = 142;
const rowHeight = 126;
const linearLayout = { className: 'android.widget.LinearLayout' };

export function drawWidget(widget: Widget, column: Column, surface: Surface): void {
  const id = surface.resourceId(widget.id);
  if (widget.type === 'text') column.text(surface.state.interpolate(widget.text), { id });
  else if (widget.type === 'image')
    column.add(640, { className: 'android.widget.ImageView', id, description: widget.description });
  else if (widget.type === 'list') drawList(widget, column, surface);
  else if (widget.type === 'button' && widget.countdown && surface.msLeft(widget) > 0) {
    const seconds = String(Math.ceil(surface.msLeft(widget) / 1000));
    column.add(rowHeight, {
      className: 'android.widget.TextView',
      id,
      text: widget.countdown.text.replace('{seconds}', seconds),
    });
  } else if (widget.type === 'button') {
    const pressable = button(surface.state.interpolate(widget.text), id, () => surface.press(widget));
    column.add(rowHeight, { ...pressable, disabled: !surface.isEnabled(widget) });
  } else
    column.group({ ...linearLayout, key: surface.keyOf(`${widget.id}/group`) }, group => {
      drawControl(widget, group, surface);
      drawFootnote(widget, group, surface);
    });
  column.space();
}

function drawControl(control: Control, column: Column, surface: Surface): void {
  const { form } = surface;
  const value = form.valueOf(control.id);
  const common = { ...identityOf(control, surface), clickable: true };
  const caption = (): void => {
    if (control.label) column.text(control.label);
  };
  switch (control.type) {
    case 'field':
      if (control.labelAs === 'caption') caption();
      drawField(control, column, surface);
      break;
    case 'code': {
      caption();
      const boxes = form.boxes.filter(box => box.control === control);
      column.row(
        controlHeight,
        boxes.map(box => ({ ...textBox(box, surface), id: surface.resourceId(common.id && box.id) })),
      );
      break;
    }
    case 'checkbox':
    case 'switch': {
      const className = control.type === 'switch' ? 'android.widget.Switch' : 'android.widget.CheckBox';
      const onTap = (): void => form.choose(control.id, value ? '' : 'true');
      column.add(rowHeight, {
        ...common,
        className,
        text: control.label,
        checkable: true,
        checked: value !== '',
        onTap,
      });
      break;
    }
    case 'radio':
      caption();
      column.group({ ...common, className: 'android.widget.RadioGroup', clickable: false }, group => {
        for (const text of control.options) {
          const state = { checkable: true, checked: text === value, clickable: true };
          group.add(rowHeight, {
            className: 'android.widget.RadioButton',
            text,
            ...state,
            onTap: () => form.choose(control.id, text),
          });
        }
      });
      break;
    case 'dropdown':
      caption();
      column.group(
        { ...common, className: 'android.widget.Spinner', onTap: () => surface.openPicker(control) },
        spinner =>
          spinner.add(controlHeight, {
            className: 'android.widget.TextView',
            id: 'android:id/text1',
            text: value || control.prompt,
          }),
      );
      break;
    case 'date':
      // The usual trick: a text field that takes no typing and opens the picker.
      column.add(controlHeight, {
        ...common,
        className: 'android.widget.EditText',
        text: value,
        hint: control.label,
        focusable: false,
        onTap: () => surface.openPicker(control),
      });
  }
}

function drawField(field: WidgetOf<'field'>, column: Column, surface: Surface): void {
  const { form } = surface;
  const box = form.boxes.find(({ control }) => control === field);
  if (!box) return;
  const node = column.add(controlHeight, {
    ...textBox(box, surface),
    hint: field.hint ?? (field.labelAs === 'hint' ? field.label : undefined),
    password: field.password || hidesText(box.editor.options.inputType),
    leaks: field.leaks ?? field.labelAs === 'hint',
  });
  if (field.suggestions) node.className = 'android.widget.AutoCompleteTextView';
  if (field.labelAs === 'compose') {
    // Compose gives its test tag as the id, with no package, and puts the label inside the field.
    const [left, top] = node.bounds;
    node.id &&= field.resourceId ?? field.id;
    node.children = [
      { className: 'android.widget.TextView', text: field.label, bounds: [left + 42, top + 8, left + 500, top + 54] },
    ];
  }
  if (!field.suggestions?.popup) drawSuggestions(field, column, surface);
}

export function drawSuggestions(field: WidgetOf<'field'>, column: Column, surface: Surface): void {
  const { form } = surface;
  column.group({ className: 'android.widget.ListView', id: surface.resourceId('suggestions') }, list => {
    for (const text of form.suggestionsFor(field)) {
      const onTap = (): void => form.choose(field.id, text);
      list.add(rowHeight, {
        className: 'android.widget.TextView',
        id: 'android:id/text1',
        text,
        clickable: true,
        onTap,
      });
    }
  });
}

/** An inline error takes the place of the helper text. */
function drawFootnote(control: Control, column: Column, surface: Surface): void {
  const error = surface.screen.errors === 'inline' ? surface.form.shownErrors.get(control.id) : undefined;
  const helper = control.type === 'field' ? control.helper : undefined;
  if (error) column.text(error, { id: surface.resourceId('textinput_error') });
  else if (helper) column.text(helper, { id: surface.resourceId('textinput_helper_text') });
}

function textBox(box: TextBox, surface: Surface): NodeProperties {
  const { inputType, maxLength } = box.editor.options;
  return {
    ...identityOf(box.control, surface),
    className: 'android.widget.EditText',
    key: surface.keyOf(box.id),
    text: box.editor.text,
    inputType,
    maxLength,
    editable: true,
    clickable: true,
    longClickable: true,
    focused: surface.form.focus === box,
    onTap: () => surface.focus(box),
  };
}

function identityOf(control: Control, surface: Surface): Pick<NodeProperties, 'id' | 'key' | 'error'> {
  return {
    id: surface.resourceId(control.resourceId ?? control.id),
    key: surface.keyOf(control.id),
    error: surface.screen.errors === 'attribute' ? surface.form.shownErrors.get(control.id) : undefined,
  };
}

function drawList(list: WidgetOf<'list'>, column: Column, surface: Surface): void {
  const { state, form } = surface;
  const { open, remove } = list;
  const added = state.lists.get(list.from ?? '') ?? [];
  const words = form
    .valueOf(list.filter ?? '')
    .toLowerCase()
    .match(/\S+/g) ?? [''];
  const items = [...list.items.map(item => state.interpolate(item)), ...added].filter(item =>
    words.some(word => item.toLowerCase().includes(word)),
  );
  if (!items.length && list.empty) column.text(state.interpolate(list.empty), { id: surface.resourceId('empty') });
  column.group({ className: 'androidx.recyclerview.widget.RecyclerView', id: surface.resourceId(list.id) }, rows => {
    for (const text of items) {
      const onTap = open && (() => surface.apply({ ...open, set: { item: text, ...open.set } }));
      const row = rows.add(168, { ...linearLayout, clickable: Boolean(open), onTap });
      const [left, top, right, bottom] = row.bounds;
      const title = { className: 'android.widget.TextView', id: surface.resourceId('item_title'), text };
      row.children = [{ ...title, bounds: [left, top + 28, right - 150, bottom - 28] }];
      if (remove && added.includes(text))
        row.children.push({
          className: 'android.widget.ImageButton',
          id: surface.resourceId('item_remove'),
          description: remove,
          clickable: true,
          bounds: [right - 126, top + 21, right, bottom - 21],
          onTap: () => added.splice(added.indexOf(text), 1),
        });
    }
  });
}
