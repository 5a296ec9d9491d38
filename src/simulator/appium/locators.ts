import { appiumAttributes } from '../android/dump.js';
import { flatten, type View } from '../view.js';
import { DriverError } from './errors.js';

interface Query {
  /** Attributes of the page source, and the values that they must have or match. */
  conditions: [name: string, value: string | RegExp][];
  instance?: number | undefined;
}

const selectorMethods: Record<string, string> = {
  className: 'class',
  description: 'content-desc',
  resourceId: 'resource-id',
};

export function locate(root: View, strategy: string, selector: string): View[] {
  const { conditions, instance } = queryOf(strategy, selector, root.packageName ?? '');
  const found = flatten(root).filter(view => {
    const attributes = appiumAttributes(view);
    return conditions.every(([name, wanted]) => {
      const value = String(attributes[name] ?? '');
      return typeof wanted === 'string' ? value === wanted : wanted.test(value);
    });
  });
  return instance === undefined ? found : found.slice(instance, instance + 1);
}

function queryOf(strategy: string, selector: string, packageName: string): Query {
  switch (strategy) {
    case 'id':
      // As in the real server, which therefore cannot find a Compose tag this way.
      return { conditions: [['resource-id', selector.includes(':id/') ? selector : `${packageName}:id/${selector}`]] };
    case 'accessibility id':
      return { conditions: [['content-desc', selector]] };
    case 'class name':
      return { conditions: [['class', selector]] };
    case 'xpath':
      return xpathQuery(selector);
    case '-android uiautomator':
      return uiSelectorQuery(selector);
    default:
      throw new DriverError('invalid selector', `Locator strategy '${strategy}' is not supported`);
  }
}

/** Reads `//TAG[@a="x" and @b='y']`, alone or inside `(...)[N]`. */
function xpathQuery(xpath: string): Query {
  const [, path = xpath, position] = /^\((.*)\)\[(\d+)\]$/s.exec(xpath) ?? [];
  const comparison = /@([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
  const tag = /^\/\/([\w.]+|\*)(?:\[(?:\s|and)*\])*$/.exec(path.replace(comparison, ''))?.[1];
  if (!tag) throw new DriverError('invalid selector', `The virtual device cannot evaluate ${xpath}`);
  const conditions: Query['conditions'] = tag === '*' ? [] : [['class', tag]];
  for (const [, name = '', double, single = ''] of path.matchAll(comparison)) conditions.push([name, double ?? single]);
  return { conditions, instance: position ? Number(position) - 1 : undefined };
}

/** Reads `new UiSelector().resourceId("x").textMatches("a.*").instance(0)`. In a string, only `\"` is an escape. */
function uiSelectorQuery(selector: string): Query {
  const query: Query = { conditions: [] };
  const call = /\.(\w+?)(Matches)?\((?:"(.*?)(?<!\\)"|(\w+))\)/gs;
  for (const [, method = '', matches, quoted, bare = ''] of selector.matchAll(call)) {
    const value = quoted?.replaceAll('\\"', '"') ?? bare;
    if (method === 'instance') query.instance = Number(value);
    else
      query.conditions.push([selectorMethods[method] ?? method, matches ? new RegExp(`^(?:${value})$`, 's') : value]);
  }
  if (!query.conditions.length) throw new DriverError('invalid selector', `Could not parse expression ${selector}`);
  return query;
}
