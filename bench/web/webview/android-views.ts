import { union, type Bounds } from '../../../src/screen/bounds.js';
import type { View } from '../../../src/simulator/view.js';
import { descendantsOf, type WebNode } from './accessibility.js';
import { refusedAttribute } from './page-scripts.js';

type Traits = Omit<View, 'bounds' | 'children'>;

const plainView = 'android.view.View';
const textView = 'android.widget.TextView';

/** Roles whose children Android does not show. */
const leafClasses: Record<string, string> = {
  button: 'android.widget.Button',
  checkbox: 'android.widget.CheckBox',
  ColorWell: 'android.widget.Spinner',
  image: 'android.widget.Image',
  meter: 'android.widget.ProgressBar',
  progressbar: 'android.widget.ProgressBar',
  radio: 'android.widget.RadioButton',
  slider: 'android.widget.SeekBar',
  StaticText: textView,
  switch: 'android.widget.ToggleButton',
};

const containerClasses: Record<string, string> = {
  alertdialog: 'android.app.Dialog',
  DescriptionList: 'android.widget.ListView',
  dialog: 'android.app.Dialog',
  grid: 'android.widget.GridView',
  list: 'android.widget.ListView',
  listbox: 'android.widget.ListView',
  menuitem: 'android.view.MenuItem',
  radiogroup: 'android.widget.RadioGroup',
  table: 'android.widget.GridView',
  tablist: 'android.widget.TabWidget',
};

const clickableRoles =
  /^(?:button|checkbox|combobox|link|menuitem\w*|option|radio|switch|tab|LabelText|Disclosure\w+)$/;
const timeTypes = ['date', 'datetime-local', 'month', 'time', 'week'];
const inputTypes: Record<string, number> = {
  number: 2,
  tel: 3,
  'datetime-local': 4,
  url: 17,
  date: 20,
  month: 20,
  week: 4,
  time: 36,
  email: 209,
  password: 225,
};

/**
 * The phone shows a field's hint when its text is falsy, as native fields do and web fields do not.
 * A boxed empty string is truthy, and still dumps as nothing.
 */
const blank = Object('') as string;

/** Turns a document into the nodes that Android's WebView gives for it. */
export function toWebView(root: WebNode, bounds: Bounds, scrollable: boolean): View {
  const everyNode = descendantsOf(root);

  function convert(node: WebNode, parentBounds: Bounds): View[] {
    if (node.role === 'LineBreak' || (node.role === 'StaticText' && !node.name.trim())) return [];
    const leaf = controlTraits(node) ?? leafTraits(node);
    const children = leaf ? [] : node.children.flatMap(child => convert(child, node.dom?.bounds ?? parentBounds));
    const bounds = node.dom?.bounds ?? (children.length ? union(children.map(child => child.bounds)) : parentBounds);
    const traits = leaf ?? containerTraits(node);
    return [{ ...commonTraits(node), error: errorOf(node, everyNode), ...traits, bounds, children }];
  }

  const children = root.children.flatMap(child => convert(child, bounds));
  const focused = !everyNode.some(node => node.states.get('focused'));
  return {
    className: 'android.webkit.WebView',
    text: root.name,
    bounds,
    focusable: true,
    focused,
    scrollable,
    children,
  };
}

function commonTraits({ id, role, states, dom }: WebNode): Partial<Traits> {
  return {
    ...(id !== undefined && { key: String(id) }),
    id: dom?.attributes.get('id'),
    clickable: clickableRoles.test(role) || Boolean(dom?.respondsToClicks),
    focusable: states.get('focusable') === true,
    focused: states.get('focused') === true && role !== 'RootWebArea',
    disabled: states.get('disabled') === true,
    checkable: states.has('checked'),
    checked: states.get('checked') === 'true',
    selected: states.get('selected') === true,
    scrollable: Boolean(dom?.scrollable),
  };
}

/** Drop-downs, date inputs and text fields, which hold a value and have their label in the hint. */
function controlTraits(node: WebNode): Traits | undefined {
  const { dom, name, description, states } = node;
  if (!dom) return undefined;
  const type = dom.tag === 'input' ? (dom.attributes.get('type')?.toLowerCase() ?? 'text') : '';
  const value = dom.value ?? node.value;
  // Chromium takes the label of an empty number input for its content.
  const labelAsText = type === 'number' && !value;
  const hints = [labelAsText ? '' : name, dom.attributes.get('placeholder'), description];
  const control = {
    text: (labelAsText ? name : value) || blank,
    hint: [...new Set(hints.map(words => words?.trim()).filter(Boolean))].join(' ') || undefined,
    clickable: true,
  };

  if (dom.tag === 'select')
    return { ...control, className: plainView, text: value || chosenOptions(node) || blank, scrollable: false };
  if (timeTypes.includes(type)) {
    const focused = [node, ...descendantsOf(node)].some(part => part.states.get('focused'));
    return { ...control, className: 'android.widget.Spinner', inputType: inputTypes[type], focused };
  }
  const isTextField =
    ['textbox', 'searchbox'].includes(node.role) || (states.has('editable') && states.has('focusable'));
  if (!isTextField || node.role === 'RootWebArea') return undefined;
  return {
    ...control,
    className: 'android.widget.EditText',
    editable: states.get('readonly') !== true,
    password: type === 'password',
    inputType: inputTypes[type] ?? 1,
    maxLength: Number(dom.attributes.get('maxlength')) || undefined,
  };
}

function leafTraits(node: WebNode): Traits | undefined {
  const { role, name, children } = node;
  const className = leafClasses[role];
  if (role === 'button' && node.hasHiddenName) return { className: className ?? plainView, description: name };
  if (className) return { className, text: name };
  if (role === 'ListMarker') return { className: plainView, text: name };
  const holdsOnlyText = children.length > 0 && children.every(isText);
  if (!holdsOnlyText || role === 'link' || role === 'RootWebArea') return undefined;
  return {
    className: ['generic', 'paragraph', 'heading'].includes(role) ? textView : (containerClasses[role] ?? plainView),
    text: name || wordsOf(node),
  };
}

function containerTraits({ role, name, hasHiddenName }: WebNode): Traits {
  const className = containerClasses[role] ?? plainView;
  return role === 'link' || hasHiddenName ? { className, description: name } : { className, text: name };
}

function errorOf({ states, dom }: WebNode, everyNode: readonly WebNode[]): string | undefined {
  const isInvalid = (states.get('invalid') ?? 'false') !== 'false' || dom?.attributes.has(refusedAttribute);
  if (!isInvalid) return undefined;
  const targets = dom?.attributes.get('aria-errormessage')?.split(/\s+/) ?? [];
  const messages = everyNode.filter(node => targets.some(id => id === node.dom?.attributes.get('id')));
  return ['Invalid entry', ...messages.map(wordsOf)].join(' ');
}

function chosenOptions(select: WebNode): string {
  const chosen = descendantsOf(select).filter(option => option.states.get('selected'));
  return chosen.map(option => option.name).join(', ');
}

function wordsOf(node: WebNode): string {
  return isText(node) ? node.name : node.children.map(wordsOf).join('');
}

function isText({ role }: WebNode): boolean {
  return role === 'StaticText' || role === 'LineBreak';
}
