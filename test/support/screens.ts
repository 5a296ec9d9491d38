import { readContext } from '../../src/context/screen-context.js';
import { Filler } from '../../src/fill/filler.js';
import { readScreen } from '../../src/screen/read-screen.js';

const escape = text => String(text).replace(/[&<>"\n]/g, character => `&#${character.charCodeAt(0)};`);

/** One `<node>`. `at` is its bounds and `id` its resource id; any other key is an attribute. */
export function node(className, { at = [0, 0, 1080, 2400], id = '', desc = '', ...rest } = {}, ...children) {
  const attributes = {
    text: '',
    'resource-id': id,
    class: className.includes('.') ? className : `android.widget.${className}`,
    package: 'com.example.app',
    'content-desc': desc,
    enabled: true,
    focusable: false,
    ...rest,
    bounds: `[${at[0]},${at[1]}][${at[2]},${at[3]}]`,
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escape(value)}"`);
  return `<node ${written.join(' ')}>${children.join('')}</node>`;
}

export const input = (attributes, ...children) =>
  node('EditText', { clickable: true, focusable: true, ...attributes }, ...children);
export const text = (text, at, attributes = {}) => node('TextView', { text, at, ...attributes });
export const button = (text, at, attributes = {}) =>
  node('Button', { text, at, clickable: true, focusable: true, ...attributes });

export function dump(...children) {
  return `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">${node('FrameLayout', {}, ...children)}</hierarchy>`;
}

/**
 * A plain form, top to bottom. A string is a field that shows its hint as text. An object is a field's attributes,
 * with `helper` for text under it, or else `{ button }` or `{ heading }`.
 */
export function form(...rows) {
  return dump(
    ...rows.map((row, at) => {
      const top = 400 + at * 200;
      const { helper, button: caption, heading, ...attributes } = typeof row === 'string' ? { text: row } : row;
      if (caption) return button(caption, [40, top, 1040, top + 120], attributes);
      if (heading) return text(heading, [40, top, 1040, top + 80], attributes);
      return (
        input({ at: [40, top, 1040, top + 120], ...attributes }) +
        (helper ? text(helper, [40, top + 122, 1040, top + 162]) : '')
      );
    }),
  );
}

export const contextOf = (xml, options = {}) => readContext(readScreen(xml), options);
export const typesOf = xml => contextOf(xml).fields.map(field => field.type);

export const now = () => new Date(2031, 2, 14, 12);

export const fillWith = async (filler, screen, request, deadline) =>
  filler.fillIn(filler.settingFor(screen, request), deadline);

export async function decisionsOf(xml, request = {}, options = {}, deadline = () => new AbortController().signal) {
  return (await fillWith(new Filler({ now, ...options }), readScreen(xml), request, deadline)).decisions;
}

export const valuesOf = async (xml, request = {}, options = {}) =>
  (await decisionsOf(xml, request, options)).map(({ value }) => value);
