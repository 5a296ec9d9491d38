import { display, type Extent, type View } from '../view.js';
import type { Toast } from './notices.js';

/** `classic` is what `uiautomator dump` writes; `appium` is the page source of Appium's UiAutomator2 server. */
export type DumpStyle = 'classic' | 'appium';

type Attributes = Record<string, string | number | boolean | undefined>;

const declaration = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>";

export function dumpXml(
  root: View,
  style: DumpStyle,
  toasts: readonly Toast[],
  { width, height }: Extent = display,
): string {
  const window = viewXml(root, style, 0, '');
  if (style === 'classic') return declaration + element('hierarchy', { rotation: 0 }, window);
  const toastNodes = toasts.map(({ packageName, text }, index) => {
    const className = 'android.widget.Toast';
    return element(className, { index: index + 1, package: packageName, class: className, text, displayed: true });
  });
  const attributes = { index: 0, class: 'hierarchy', rotation: 0, width, height };
  return declaration + element('hierarchy', attributes, window + toastNodes.join(''));
}

/** What `uiautomator dump --windows` writes, as in AccessibilityNodeInfoDumper.java. A pop-up is its owner's child. */
export function windowsXml(active: View, popup: View | undefined): string {
  const windowXml = (root: View, children = ''): string => {
    const isActive = root === active;
    const { bounds } = commonAttributes(root);
    const attributes = { index: 0, bounds, active: isActive, focused: isActive, layer: isActive ? 0 : 1 };
    const hierarchy = element('hierarchy', { rotation: 0 }, viewXml(root, 'classic', 0, active.packageName ?? ''));
    return element('window', { ...attributes, type: 'TYPE_APPLICATION' }, children + hierarchy);
  };
  return (
    declaration + element('displays', {}, element('display', { id: 0 }, windowXml(active, popup && windowXml(popup))))
  );
}

/** TextView.java gives a single-line field this limit if it has none. */
const singleLineLimit = 5000;
const multilineFlag = 0x20000;

/**
 * What accessibility gives as a view's text: an empty field's hint, and bullets for a password. Android's
 * PasswordTransformationMethod shows the last character for 1.5 s after it is typed, and here for as long as the focus stays.
 */
export function shownText({ text, hint, password, focused }: View): string {
  if (!text) return hint ?? '';
  if (!password) return text;
  const last = focused ? (Array.from(text).at(-1) ?? '') : '';
  return '•'.repeat(text.length - last.length) + last;
}

export function appiumAttributes(view: View): Attributes {
  const isSingleLine = view.editable && view.inputType !== undefined && !(view.inputType & multilineFlag);
  return {
    class: view.className,
    text: view.password && view.leaks && view.text ? view.text : shownText(view),
    'content-desc': view.description,
    'resource-id': view.id,
    ...commonAttributes(view),
    displayed: true,
    hint: view.hint,
    'input-type': view.inputType,
    'showing-hint': !view.text && Boolean(view.hint),
    'max-text-length': view.maxLength ?? (isSingleLine ? singleLineLimit : undefined),
    'content-invalid': view.error !== undefined,
    error: view.error,
  };
}

function viewXml(view: View, style: DumpStyle, index: number, parentPackage: string): string {
  const packageName = view.packageName ?? parentPackage;
  const children = (view.children ?? []).map((child, place) => viewXml(child, style, place, packageName)).join('');
  if (style === 'appium')
    return element(
      view.className.replace('$', '.'),
      { index, package: packageName, ...appiumAttributes(view) },
      children,
    );
  const attributes = {
    index,
    text: shownText(view),
    'resource-id': view.id ?? '',
    class: view.className,
    package: packageName,
    'content-desc': view.description ?? '',
    ...commonAttributes(view),
  };
  return element('node', attributes, children);
}

function commonAttributes(view: View): Attributes {
  const [left, top, right, bottom] = view.bounds;
  return {
    checkable: Boolean(view.checkable),
    checked: Boolean(view.checked),
    clickable: Boolean(view.clickable),
    enabled: !view.disabled,
    focusable: view.focusable ?? [view.editable, view.clickable, view.scrollable].includes(true),
    focused: Boolean(view.focused),
    scrollable: Boolean(view.scrollable),
    'long-clickable': Boolean(view.longClickable),
    password: Boolean(view.password),
    selected: Boolean(view.selected),
    bounds: `[${left},${top}][${right},${bottom}]`,
  };
}

function element(tag: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escape(String(value))}"`,
  );
  return content ? `<${tag}${pairs.join('')}>${content}</${tag}>` : `<${tag}${pairs.join('')} />`;
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Android's serialiser writes line breaks and emoji as numbers, and cannot write other control characters at all. */
function escape(text: string): string {
  return text
    .replace(/[&<>"\t\n\r\u{10000}-\u{10FFFF}]/gu, found => entities[found] ?? `&#${found.codePointAt(0) ?? 0};`)
    .replace(/[\p{Cc}\p{Cs}]/gu, '?');
}
