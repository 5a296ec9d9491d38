import type { Bounds } from '../../src/screen/bounds.js';
import type { Case, CaseWidget } from './cases.js';

type Attributes = Record<string, string | boolean | undefined>;

const [pitch, height] = [110, 90];
const classes = { text: 'TextView', field: 'EditText', button: 'Button', check: 'CheckBox', switch: 'Switch' };

/** A case as a classic dump, top to bottom. Nothing in it tells a title from a text, or a dialog's buttons apart. */
export function draw({ widgets, dialog, package: packageName }: Case): { dump: string; judged: Bounds } {
  const top = dialog ? 500 : 100;
  const boundsAt = (first: number, last = first): Bounds => [
    40,
    top + first * pitch,
    1040,
    top + last * pitch + height,
  ];
  const node = (className: string, bounds: Bounds, attributes: Attributes, children = ''): string => {
    const all = { class: `android.widget.${className}`, package: packageName, enabled: true, ...attributes };
    const written = Object.entries(all).flatMap(([name, value]) =>
      (value as unknown) === undefined
        ? []
        : `${name}="${String(value).replace(/[&<>"\n]/g, sign => `&#${sign.charCodeAt(0)};`)}"`,
    );
    return `<node ${written.join(' ')} bounds="[${bounds.slice(0, 2).join()}][${bounds.slice(2).join()}]">${children}</node>`;
  };
  const drawOne = (
    [kind, text, { password, value, id, desc, summary, checked } = {}]: CaseWidget,
    at: number,
  ): string => {
    const bounds = boundsAt(at);
    const responds = kind !== 'text';
    const common = {
      'resource-id': id && (id.includes(':') ? id : `${packageName}:id/${id}`),
      'content-desc': desc,
      clickable: responds,
      focusable: responds,
    };
    if (kind === 'row') {
      const lines = [text, summary ?? []].flat().map(line => node('TextView', bounds, { text: line }));
      return node('LinearLayout', bounds, common, lines.join(''));
    }
    const own = kind === 'field' ? { text: value ?? text, hint: value && text, password } : { text, checked };
    return node(classes[kind], bounds, { ...common, ...own, checkable: kind === 'check' || kind === 'switch' });
  };

  let body = '';
  for (let at = 0, end = 1; at < widgets.length; at = end++) {
    const isRow = widgets[at]?.[0] === 'row';
    while (isRow && widgets[end]?.[0] === 'row') end++;
    const drawn = widgets.slice(at, end).map((widget, offset) => drawOne(widget, at + offset));
    body += isRow ? node('ListView', boundsAt(at, end - 1), {}, drawn.join('')) : drawn.join('');
  }
  const bottom = Math.max(dialog ? 0 : 2400, boundsAt(widgets.length)[3]);
  return {
    dump: `<hierarchy rotation="0">${node('FrameLayout', [0, dialog ? top : 0, 1080, bottom], {}, body)}</hierarchy>`,
    judged: boundsAt(widgets.findIndex(([, , options]) => options?.judged)),
  };
}
