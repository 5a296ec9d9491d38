import type { Bounds } from '../bounds.js';
import { buildScreen } from '../build-screen.js';
import { dumpPastLimit, failedDump, screenLimits } from '../dump-errors.js';
import { parseComponent } from '../packages.js';
import { roleOf } from '../roles.js';
import type { Screen, WidgetProperties } from '../screen.js';

export const activityHeading = /^ {0,8}ACTIVITY (?=\S{1,300}\/)/m;

interface View {
  indent: number;
  properties: WidgetProperties;
  children: View[];
}

// As `View.toString()` writes it: class{hash flags state left,top-right,bottom #number package:id/name}
const viewLine = /^([\w.$]+)\{\w+ (\S{9}) (\S{8}) (-?\d+),(-?\d+)-(-?\d+),(-?\d+)(?: #\w+ ([\w.]+:id\/[^\s}]+))?/;

/** `dumpsys activity top`, which works while another tool holds UiAutomation. It has ids, but no text at all. */
export function readDumpsys(text: string): Screen {
  const activities = text.split(activityHeading).slice(1);
  const front =
    activities.findLast(section => section.includes('mResumed=true')) ??
    activities.findLast(section => !section.includes('mResumed=false')) ??
    activities.at(-1) ??
    '';
  const component = parseComponent(/^\S+/.exec(front)?.[0] ?? '');
  const hierarchy = front.split(/^ {0,12}View Hierarchy:[ \t]*[\r\n]/m)[1];
  if (!hierarchy) {
    const failure = /Failure while dumping[^\r\n]{0,100}/.exec(front)?.[0] ?? 'the activity in front has no views';
    throw failedDump(`dumpsys: ${failure}`, 'Run it again when the app is idle, or use uiautomator dump.');
  }
  return buildScreen(
    parseViews(hierarchy, component.packageName),
    { propertiesOf: view => view.properties, childrenOf: view => view.children },
    { format: 'dumpsys', ...component },
  );
}

function parseViews(hierarchy: string, packageName: string): View[] {
  const roots: View[] = [];
  const open: View[] = [];
  let count = 0;
  for (const [line] of hierarchy.matchAll(/^.+$/gm)) {
    const indent = line.length - line.trimStart().length;
    if (roots[0] && indent < roots[0].indent) break;
    if (++count > screenLimits.widgets) throw dumpPastLimit('widgets');
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const parent = open.at(-1);
    const view = { indent, properties: propertiesOf(line.trim(), parent?.properties, packageName), children: [] };
    (parent?.children ?? roots).push(view);
    open.push(view);
  }
  return roots;
}

function propertiesOf(line: string, parent: WidgetProperties | undefined, packageName: string): WidgetProperties {
  // Some versions write the root as only `DecorView@hash[Name]`.
  const [, className = '', flags = 'V.E', state = '', ...rest] = viewLine.exec(line) ?? [];
  const [left = 0, top = 0, right = 0, bottom = 0] = rest.slice(0, 4).map(Number);
  const [x, y] = parent?.bounds ?? [0, 0];
  const bounds: Bounds = [x + left, y + top, x + right, y + bottom];
  return {
    role: roleOf(className),
    className,
    packageName,
    resourceId: rest[4]?.replace(/^app:/, `${packageName}:`) ?? '',
    text: '',
    description: '',
    bounds,
    visible: flags[0] === 'V' && (parent?.visible ?? true),
    enabled: flags[2] === 'E',
    clickable: flags[6] === 'C',
    longClickable: flags[7] === 'L',
    focusable: flags[1] === 'F',
    focused: state[1] === 'F',
    checkable: false,
    checked: false,
    selected: state[2] === 'S',
    scrollable: flags[4] === 'H' || flags[5] === 'V',
    password: false,
  };
}
