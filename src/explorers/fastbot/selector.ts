import type { Widget } from '../../screen/screen.js';
import type { Script } from '../rounds/stock-explorer.js';

type Tests = Record<'resource-id' | 'content-desc' | 'text' | 'class' | 'index', string>;

/**
 * Fastbot's "xpath" is not XPath. It picks five tests out of the text with regular expressions, and takes the first
 * widget that passes. Undefined if no such tests find this widget first.
 */
export function selectorOf(widget: Widget, { screen, dump }: Pick<Script, 'screen' | 'dump'>): string | undefined {
  // A screen does not keep `index`, which counts the invisible siblings too.
  const indexes = Array.from(dump.matchAll(/<node(?: index="(\d+)")?/g), ([, index = '']) => index);
  const testsOf = ({ resourceId, description, text, className, index }: Widget): Tests => ({
    'resource-id': resourceId,
    'content-desc': description,
    text,
    class: className,
    index: indexes[index] ?? '',
  });
  const own = testsOf(widget);
  // A field's text is its hint only until something is typed.
  const ways: (keyof Tests)[][] = [
    ['resource-id'],
    ['content-desc', 'class'],
    ...(widget.role === 'text-field' ? [] : [['text' as const, 'class' as const]]),
    ['resource-id', 'index'],
    ['class', 'index'],
    ['text', 'class'],
  ];
  const way = ways.find(
    keys =>
      // There is no escape for a quote, and what follows an equals sign could be taken for another test.
      keys.every(key => /^[^'=\r\n]+$/.test(own[key])) &&
      screen.widgets.find(other => keys.every(key => testsOf(other)[key] === own[key])) === widget,
  );
  const tests = way?.map(key => (key === 'index' ? `@index=${own.index}` : `@${key}='${own[key]}'`));
  return tests && `//*[${tests.join(' and ')}]`;
}
