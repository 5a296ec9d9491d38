import { hash } from 'node:crypto';
import { XMLParser } from 'fast-xml-parser';
import { droidBotKeyboard } from '../../src/simulator/android/keyboards.js';
import { frameOf } from '../../src/simulator/android/droidbot-frames.js';
import { droidBotPackage } from '../../src/simulator/android/droidbot-helper.js';
import { Phone } from '../../src/simulator/phone.js';
import { ownersHeaders } from '../support/daemon.js';

/** One XML-RPC call as Python's client makes it. Returns the string, or throws the fault. */
export async function rpc(url, method, request, headers = ownersHeaders(url)) {
  const json = typeof request === 'string' ? request : JSON.stringify(request);
  const escaped = json.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const body = `<?xml version='1.0'?>\n<methodCall>\n<methodName>${method}</methodName>\n<params>\n<param>\n<value><string>${escaped}</string></value>\n</param>\n</params>\n</methodCall>\n`;
  const response = await fetch(url, { method: 'POST', body, headers: { 'content-type': 'text/xml', ...headers } });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const parser = new XMLParser({ parseTagValue: false, htmlEntities: true });
  const { params, fault } = parser.parse(await response.text()).methodResponse;
  if (fault) throw new Error(fault.value.struct.member[1].value.string);
  return params.param.value.string;
}

const flatten = view => [view, ...view.children.flatMap(flatten)];

function onHost({ bounds: [left, top, right, bottom], children, ...view }) {
  const bounds = [
    [left, top],
    [right, bottom],
  ];
  const view_str = hash('md5', JSON.stringify([view.class, view.resource_id, view.text, view.checked]));
  return { ...view, bounds, view_str, children: children.map(onHost) };
}

/**
 * Calls the hook as DroidBot does, with the habits that make that hard: three captures to an event, a swap on the first
 * visit, no event twice in a state, and spaces as dashes. Where DroidBot would navigate, it restarts the app.
 */
export class HumanoidClient {
  /** Every event that it sent. */
  sent = [];
  /** By default, the owner's token. */
  headers = undefined;
  #trees = [];
  #explored = new Set();
  #reached = new Set();

  constructor(url, app, phone = new Phone({ apps: [app], packages: [droidBotPackage] })) {
    Object.assign(this, { url, app, phone });
    phone.keyboards.enable(droidBotKeyboard);
    phone.keyboards.activate(droidBotKeyboard);
  }

  async capture() {
    const tree = onHost(JSON.parse(frameOf(await this.phone.windows.look()).toString('utf8', 19)).root_node);
    const request = { view_tree: tree, screen_res: [1080, 2400] };
    const state = await rpc(this.url, 'render_view_tree', request, this.headers);
    await rpc(this.url, 'render_content_free_view_tree', request, this.headers);
    return { tree, state };
  }

  async runUntil(isDone, most = 40) {
    for (let events = 0; events < most && !isDone(); events++) await this.step();
  }

  /** `override` stands for a `-script` rule, for which DroidBot does not ask. */
  async step(override = undefined) {
    const { tree, state } = await this.capture();
    this.#trees = [...this.#trees, tree].slice(-4);
    const start = { event_type: 'intent', intent: `am start ${this.app.launchActivity}` };
    const event = override ?? (this.phone.windows.app ? await this.#choose(tree, state) : start);
    this.#explored.add(this.#keyOf(event, state));
    this.sent.push(event);
    await this.capture();
    await this.#send(event);
    await this.capture();
  }

  async #choose(tree, state) {
    const views = flatten(tree).filter(view => view.enabled);
    const events = (event_type, test, more = {}) => views.filter(test).map(view => ({ event_type, view, ...more }));
    const offered = [
      ...events('touch', view => view.clickable || view.checkable),
      ...events('set_text', view => view.editable, { text: 'Hello World' }),
      ...events('touch', view => !view.clickable && !view.checkable && !view.editable && !view.children.length),
      { event_type: 'key', name: 'BACK' },
    ];
    const request = { history_view_trees: this.#trees, history_events: this.sent.slice(-3), possible_events: offered };
    const { indices, text } = JSON.parse(await rpc(this.url, 'predict', request, this.headers));
    // The worst that the random swap can do.
    if (!this.#reached.has(state) && indices.length > 1) indices.unshift(...indices.splice(-2, 1));
    this.#reached.add(state);
    const listed = indices.map(index => ('text' in offered[index] ? { ...offered[index], text } : offered[index]));
    const stop = { event_type: 'intent', intent: `am force-stop ${this.app.packageName}` };
    return listed.find(event => !this.#explored.has(this.#keyOf(event, state))) ?? stop;
  }

  #keyOf({ event_type, view, name, text }, state) {
    return JSON.stringify([event_type, state, view?.view_str, name, text]);
  }

  async #send({ event_type, view, text, intent }) {
    const { phone } = this;
    if (intent) await phone.shell(intent);
    if (event_type === 'key') await phone.pressKey(4);
    if (view) await phone.tap(...[0, 1].map(axis => (view.bounds[0][axis] + view.bounds[1][axis]) / 2));
    if (text !== undefined) {
      const words = `am broadcast -a DROIDBOT_INPUT_TEXT --es text ${text.replaceAll(' ', '--')} --ei mode 0`.split(
        /\s+/,
      );
      await phone.shell(words.map(word => `'${word.replaceAll("'", `'\\''`)}'`).join(' '));
    }
    await phone.windows.app?.dumped?.();
  }
}
