// Code that runs inside the page. It is text because the project is compiled without the DOM's types.

/** A WebView has one window, so whatever asks for a new one loads in its place. */
const singleWindow = `
  window.open = url => (url && location.assign(url), null);
  const retarget = ({ target }) => {
    for (const opener of [target.closest?.('a, form'), document.querySelector('base')])
      if (opener?.target === '_blank') opener.target = '_top';
  };
  addEventListener('click', retarget, true);
  addEventListener('submit', retarget, true);`;

/** Hands drop-downs and date inputs to the device, in place of the desktop's pop-ups. */
const pickers = `
  addEventListener('mousedown', event => {
    const select = event.composedPath()[0].closest?.('select:enabled');
    if (!select) return;
    event.preventDefault();
    select.focus();
    webView.picking = select;
    const options = Array.from(select.options, ({ label, selected, disabled }) => ({ label, selected, disabled }));
    openWebViewPicker({ type: select.type, options });
  }, true);
  addEventListener('click', event => {
    const input = event.composedPath()[0];
    if (!input.matches?.('input:read-write') || !/^(date|time|month|week)/.test(input.type)) return;
    event.preventDefault();
    webView.picking = input;
    const time = input.value ? (input.valueAsDate?.getTime() ?? input.valueAsNumber) : undefined;
    openWebViewPicker({ type: input.type, time });
  }, true);`;

/** Marks a field that held up a submit. Chromium's tree does not call an empty required field invalid. */
export const refusedAttribute = 'data-webview-refused';

const refusals = `
  addEventListener('invalid', ({ target }) => {
    if (target.matches(':user-invalid')) target.setAttribute('${refusedAttribute}', '');
  }, true);
  addEventListener('input', () => {
    for (const field of document.querySelectorAll('[${refusedAttribute}]:valid'))
      field.removeAttribute('${refusedAttribute}');
  }, true);`;

/** Counts whatever may change the tree. Frames count towards the top document too. */
const revisions = `
  const revise = () => {
    try { top.webView.revision++; } catch {}
  };
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(revise).observe(document, everything);
  for (const type of ['input', 'focusin', 'focusout', 'scroll', 'resize', 'load', 'transitionend', 'animationend'])
    document.addEventListener(type, revise, true);`;

/** Tracks short timers, such as a validator's debounce. One that another timer sets may be an endless poll. */
const timers = `
  const { setTimeout: start, clearTimeout: cancel } = window;
  let insideTimer = false;
  window.setTimeout = (callback, delay = 0, ...rest) => {
    if (typeof callback !== 'function') return start(callback, delay);
    const id = start(() => {
      webView.timers.delete(id);
      insideTimer = true;
      try { callback.apply(window, rest); } finally { insideTimer = false; }
    }, delay);
    if (!insideTimer && delay <= 300) webView.timers.add(id);
    return id;
  };
  window.clearTimeout = id => (webView.timers.delete(id), cancel(id));`;

/** Runs in every frame, before the page's own scripts. */
export const prepareFrame = `(() => {
  window.webView = { revision: 0, timers: new Set() };
  ${[singleWindow, pickers, refusals, revisions, timers].join('\n')}
})()`;

/** Lets a frame be drawn, skips to the end of animations, and says whether the page has nothing left to do. */
export const isIdle = `new Promise(requestAnimationFrame).then(() => {
  const running = document.getAnimations().filter(
    ({ playState, playbackRate, effect }) =>
      playState === 'running' && playbackRate && Number.isFinite(effect?.getComputedTiming().endTime),
  );
  for (const animation of running) animation.finish();
  if (window.jQuery?.fx) jQuery.fx.off = true;
  return !running.length && !window.jQuery?.timers?.length && !window.webView?.timers.size;
})`;

/** Stays the same for as long as the tree does. A script can set a value with no event, so values are part of it. */
export const fingerprint = `JSON.stringify([
  performance.timeOrigin,
  window.webView?.revision,
  [scrollX, scrollY, visualViewport.pageLeft, visualViewport.pageTop, visualViewport.height],
  Array.from(document.querySelectorAll('input, textarea, select'), ({ value, checked }) => [value, checked]),
])`;

export const revealFocus = `{
  let focus = document.activeElement;
  while (focus?.contentDocument) focus = focus.contentDocument.activeElement;
  if (focus?.matches(':read-write')) focus.scrollIntoViewIfNeeded();
}`;

const announceChange = `
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));`;

/** Accessibility's set-text. The prototype's setter gets past frameworks that shadow `value`, as Chromium's does. */
export const setText = `function (text) {
  const field = this;
  if (!field.isConnected || !field.matches(':read-write')) return false;
  if (field.matches('input, textarea')) Reflect.set(Object.getPrototypeOf(field), 'value', text, field);
  else field.innerText = text;
  ${announceChange}
  return true;
}`;

export function chooseOptions(indexes: readonly number[]): string {
  return `{
    const field = webView.picking;
    for (const option of field.options) option.selected = ${JSON.stringify(indexes)}.includes(option.index);
    ${announceChange}
  }`;
}

/** `time` is in milliseconds since 1970, read as UTC. */
export function chooseTime(time: number): string {
  return `{
    const field = webView.picking;
    if (field.type === 'datetime-local') field.valueAsNumber = ${time};
    else field.valueAsDate = new Date(${time});
    ${announceChange}
  }`;
}

/** Sets the clock of a page's scripts ahead. Chromium's own, by which its cookies expire, stays. */
export function datesAhead(aheadMs: number): string {
  return `{
    const { now: realNow } = Date;
    const now = () => realNow() + ${aheadMs};
    window.Date = new Proxy(Date, {
      construct: (real, parts, made) => Reflect.construct(real, parts.length ? parts : [now()], made),
      apply: real => new real(now()).toString(),
      get: (real, name) => (name === 'now' ? now : real[name]),
    });
  }`;
}
