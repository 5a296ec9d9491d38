// The helpers of an exported WebdriverIO spec. An empty line parts each from the next, and may not stand inside one.
/* global app, process */
import { driver } from '@wdio/globals';

export async function launch({ clear = false } = {}) {
  await driver.execute(clear ? 'mobile: clearApp' : 'mobile: terminateApp', { appId: app });
  await driver.execute('mobile: activateApp', { appId: app });
}

export async function tap(widget) {
  const { element } = await find(widget);
  await element.click();
}

export async function longTap(widget) {
  const centre = centreOf(await find(widget));
  await touch(centre, centre, 1000);
}

export async function tapAt(point) {
  await swipe(point, point, 50);
}

export async function longTapAt(point) {
  await swipe(point, point, 1000);
}

export async function fill(widget, text, options) {
  const { element: field } = await find(widget);
  await field.click();
  await field.setValue(text, options);
}

export async function swipeOn(widget, direction) {
  const rect = await find(widget);
  const [x, y] = centreOf(rect);
  const [across, down] = { up: [0, -0.35], down: [0, 0.35], left: [-0.35, 0], right: [0.35, 0] }[direction];
  const [dx, dy] = [across * rect.width, down * rect.height];
  await touch([x - dx, y - dy], [x + dx, y + dy], 500);
}

/** Points are fractions of the display's width and height. */
export async function swipe(from, to, duration = 500) {
  const { width, height } = await driver.getWindowRect();
  await touch([from[0] * width, from[1] * height], [to[0] * width, to[1] * height], duration);
}

export async function touch(from, to, duration) {
  const at = ([x, y]) => ({ x: Math.round(x), y: Math.round(y) });
  const finger = driver.action('pointer', { parameters: { pointerType: 'touch' } });
  await finger
    .move({ ...at(from), duration: 0 })
    .down()
    .move({ ...at(to), duration })
    .up()
    .perform();
}

export async function pressEnter() {
  await driver.execute('mobile: pressKey', { keycode: 66 });
}

export async function pressBack() {
  await closeKeyboard();
  await driver.back();
}

/** True if a keyboard was up. */
export async function closeKeyboard() {
  const isShown = await driver.execute('mobile: isKeyboardShown');
  if (isShown) await driver.execute('mobile: hideKeyboard');
  return isShown;
}

export async function expectPresent(widget) {
  await find(widget);
}

export async function expectAbsent(widget) {
  await closeKeyboard();
  if (widget.scroll) await lookFor(widget, 3000);
  await driver.waitUntil(async () => !(await matches(widget)).length, {
    timeoutMsg: `${JSON.stringify(widget)} is still there`,
  });
}

export async function expectText(widget, text) {
  await find(widget);
  const hasIt = async () => {
    const [{ element } = {}] = await matches(widget);
    return element && tidy((await element.getText()) || (await element.getAttribute('content-desc'))) === tidy(text);
  };
  await driver.waitUntil(hasIt, { timeoutMsg: `${JSON.stringify(widget)} does not have the text ${text}` });
}

export async function expectChecked(widget, isOn) {
  await find(widget);
  const holds = async () => {
    const [{ element } = {}] = await matches(widget);
    const has = async name => String(await element.getAttribute(name)) === 'true';
    return element && (await has('checkable')) && (await has('checked')) === isOn;
  };
  await driver.waitUntil(holds, {
    timeoutMsg: `${JSON.stringify(widget)} is no switch or box that is ${isOn ? 'on' : 'off'}`,
  });
}

/** Appium gives each line of the log once. */
export async function watchForCrashes() {
  await driver.getLogs('logcat');
}

export async function expectNoCrash() {
  await driver.pause(2000);
  const isCrash = ({ message }) => message.includes(`Process: ${app},`) || message.includes(`ANR in ${app} `);
  const report = (await driver.getLogs('logcat')).find(isCrash);
  if (report) throw new Error(`The app crashed: ${report.message}`);
}

export async function find(widget) {
  const found = await lookFor(widget, driver.options.waitforTimeout);
  if (!found) throw new Error(`Nothing matches ${JSON.stringify(widget)}`);
  return found;
}

/** Waits for a widget, closing the keyboard and scrolling if it has to. */
export async function lookFor(widget, timeout) {
  const deadline = Date.now() + timeout;
  for (let tries = 0; ; tries++) {
    const [found] = await matches(widget);
    if (found || (Date.now() > deadline && tries > (widget.scroll ? 10 : 2))) return found;
    if (tries > 0 && (await closeKeyboard())) continue;
    if (tries > 0 && widget.scroll) await swipe([0.5, 0.5], [0.5, widget.scroll === 'down' ? 0.2 : 0.8]);
    else await driver.pause(250);
  }
}

/** What is on the screen now, top to bottom. With an anchor, only the nearest on that side of it. */
export async function matches(widget) {
  const { id, description, label, text, kind, focused, index } = widget;
  const query = [
    'android=new UiSelector()',
    id && `.resourceIdMatches("(.+:id/)?${patternOf(id)}")`,
    description && `.descriptionMatches("\\s*${patternOf(description)}\\s*")`,
    text && `.textMatches("\\s*${patternOf(text)}\\s*")`,
    `.classNameMatches("${kind ?? '.*'}")`,
    focused && '.focused(true)',
  ];
  let found = [];
  for (const element of await driver.$$(query.filter(Boolean).join(''))) {
    if (label && tidy((await element.getAttribute('hint')) || (await element.getText())) !== tidy(label)) continue;
    found.push({ element, ...(await driver.getElementRect(element.elementId)) });
  }
  const side = ['below', 'above', 'rightOf', 'leftOf'].find(name => widget[name]);
  if (side) found = [...new Set((await matches(widget[side])).flatMap(anchor => nearest(found, side, anchor)))];
  found.sort((a, b) => a.y - b.y || a.x - b.x);
  return index === undefined ? found : found.slice(index, index + 1);
}

export function nearest(candidates, side, anchor) {
  const [anchorX, anchorY] = centreOf(anchor);
  const gapTo = box => {
    const [x, y] = centreOf(box);
    const inRow = Math.abs(y - anchorY) < Math.max(box.height, anchor.height) / 2;
    const inColumn = !inRow && Math.abs(x - anchorX) < (box.width + anchor.width) / 2;
    if (side === 'below' && inColumn && y > anchorY) return box.y - anchor.y - anchor.height;
    if (side === 'above' && inColumn && y < anchorY) return anchor.y - box.y - box.height;
    if (side === 'rightOf' && inRow && x > anchorX) return box.x - anchor.x - anchor.width;
    if (side === 'leftOf' && inRow && x < anchorX) return anchor.x - box.x - box.width;
    return Infinity;
  };
  const onThatSide = candidates.filter(box => gapTo(box) < Infinity);
  return onThatSide.sort((a, b) => gapTo(a) - gapTo(b)).slice(0, 1);
}

export function centreOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/** A UiSelector's string cannot hold every quote or backslash, so punctuation goes by its code. */
export function patternOf(text) {
  const byCode = sign => `\\x${sign.charCodeAt(0).toString(16)}`;
  return tidy(text)
    .replace(/[!-/:-@[-^`{-~]/g, byCode)
    .replaceAll(' ', '\\s+');
}

export function tidy(text) {
  return (text ?? '').trim().replace(/\s+/g, ' ');
}

export function secret(name) {
  if (!process.env[name]) throw new Error(`Set the environment variable ${name}`);
  return process.env[name];
}

export function digits(count) {
  const digit = least => least + Math.floor(Math.random() * (10 - least));
  return Array.from({ length: count }, (_, place) => digit(place ? 0 : 1)).join('');
}
