import { describe, expect, it } from 'vitest';
import { drive } from '../../bench/support/phone-driver.js';
import { Guard } from '../../src/guard/guard.js';
import { loosen } from '../../src/guide/abstraction/loosen.js';
import { advise } from '../../src/guide/concretize/advise.js';
import { AppMap } from '../../src/guide/concretize/app-map.js';
import { noteInteraction } from '../../src/guide/concretize/interactions.js';
import { startPursuit } from '../../src/guide/concretize/pursuit.js';
import { snapshotOf } from '../../src/guide/concretize/snapshot.js';
import { lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import { knownMap } from '../../src/session/goal/known-map.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { button, contextOf, dump, form, input, node, text } from '../support/screens.js';
import { testRuntime } from '../support/sessions.js';

const row = at => [0, 600 + at * 200, 1080, 750 + at * 200];
const menu = (title, ...names) =>
  contextOf(dump(text(title, [0, 100, 1080, 200]), ...names.map((name, at) => button(name, row(at)))));
const named = (context, name) => context.screen.widgets.find(({ text }) => text === name);
const click = text => ({ ways: [{ action: 'click', widget: { kind: 'control', text } }] });
const edit = label => ({ ways: [{ action: 'edit', widget: { kind: 'field', label } }] });
const see = (context, map = undefined) =>
  snapshotOf(context, lexicalSimilarity(), widget => new Guard(context).press(widget), map);

function nextPress(logic, context, map = undefined) {
  const advice = advise(see(context, map), startPursuit(logic), [], () => true);
  return (advice.grounding ?? advice.probe)?.target?.widget.text;
}

describe("an app's map", () => {
  const logic = { summary: 'open the licence texts', steps: [click('Licence texts')] };

  it('leads two presses ahead, past a likelier entry point', () => {
    const [start, extras] = [menu('Start', 'Settings', 'Extras'), menu('Extras', 'Legal')];
    const map = new AppMap();
    map.link(start, named(start, 'Extras'), extras);
    map.link(extras, named(extras, 'Legal'), menu('Legal', 'Licence texts'));
    expect([nextPress(logic, start), nextPress(logic, start, map)]).toEqual(['Settings', 'Extras']);
  });

  it("is read from other sessions' journals, for their app alone", async () => {
    const link = (text, go) => ({ type: 'button', text, go });
    const screens = {
      start: { title: 'Start', widgets: [link('Menu', 'empty'), link('Extras', 'extras')] },
      empty: { title: 'Nothing here' },
      extras: { title: 'More to see', widgets: [link('Licence texts', 'empty')] },
    };
    const phone = new Phone({ apps: [createApp({ version: 1, package: 'com.example.a', name: 'A', screens })] });
    await phone.launch('com.example.a');
    const start = contextOf(await phone.dump());
    const { sessions, store } = testRuntime();
    const id = sessions.create({ goal: 'tap "Extras"' });
    await drive(sessions, id, phone, { until: ({ action }) => action.type === 'done' });
    const maps = [knownMap(store, 'com.example.a', 'later'), knownMap(store, 'com.example.b', 'later')];
    expect(maps.map(map => nextPress(logic, start, map))).toEqual(['Extras', 'Menu']);
  });
});

describe('the next press', () => {
  it('takes an option that the goal names before it confirms a dialog', () => {
    const option = (text, at) => node('RadioButton', { text, at: row(at), checkable: true, clickable: true });
    const dialog = contextOf(
      dump(option('Ascending', 0), option('Descending', 1), button('OK', row(2), { id: 'button1' })),
    );
    const presses = ['sort in descending order', 'sort'].map(summary =>
      nextPress({ summary, steps: [click('OK')] }, dialog),
    );
    expect(presses).toEqual(['Descending', 'OK']);
  });

  it('opens no menu for what is at hand', () => {
    const logic = { summary: '', steps: [{ ...click('Settings'), isOptional: true }, click('Columns')] };
    expect(nextPress(logic, menu('Start', 'Settings', 'Columns'))).toBe('Columns');
  });
});

it('takes a stray press for a step, unless that would skip a form', () => {
  const screen = menu('Start', 'Add');
  const after = steps => {
    const pursuit = startPursuit({ summary: '', steps });
    noteInteraction({ action: 'click', widget: named(screen, 'Add') }, see(screen), pursuit);
    return pursuit.at;
  };
  expect([after([click('Add')]), after([edit('Title'), click('Add')])]).toEqual([1, 0]);
});

it("lets a migration skip the source's way to a form, but not the form or its proof", () => {
  const proof = { ways: [{ action: 'present', widget: { text: 'Saved' } }] };
  const steps = loosen([click('Skip'), click('New'), edit('Title'), click('Today'), click('Save'), proof]);
  expect(steps.map(({ isOptional = false }) => isOptional)).toEqual([true, true, false, true, false, false]);
});

const optional = step => ({ ...step, isOptional: true });
const adviceOn = (context, pursuit) => advise(see(context), pursuit, [], () => true);
const link = (desc, at) => node('android.view.View', { desc, at, clickable: true, focusable: true });
const page = (...children) =>
  contextOf(dump(node('android.webkit.WebView', { text: 'Page', scrollable: true }, ...children)), {
    wholePages: true,
  });

describe('what the rest of a logic rules out', () => {
  const adding = noun => ({
    summary: `add a ${noun}`,
    steps: [optional({ ways: [...click(`Add ${noun}`).ways, ...click('Add').ways] }), edit('Name'), click('Save')],
  });
  const signIn = contextOf(
    form('Username', { text: 'Password', password: true }, { button: 'Log in' }, { button: 'Forgot password?' }),
  );

  it('does not add another kind of thing', () => {
    const screen = menu('Start', 'Add alias');
    expect(['alias', 'domain'].map(noun => nextPress(adding(noun), screen))).toEqual(['Add alias', undefined]);
  });

  it("passes a sign-in as a gate, and does not take its field for the item's name", () => {
    expect(adviceOn(signIn, startPursuit(adding('group')))).toMatchObject({
      kind: 'form',
      edits: [],
      through: undefined,
    });
  });

  it('does not sign in on the way to a forgotten password', () => {
    const steps = [optional(click('Log in')), click('Forgot password'), edit('Email'), click('Reset password')];
    expect(nextPress({ summary: 'reset the password', steps }, signIn)).toBe('Forgot password?');
  });
});

describe('on a web page', () => {
  const logic = { summary: '', steps: [click('Export')] };

  it('scrolls towards a link that is off screen, sideways too, and gives it up if nothing moves', () => {
    const wide = page(text('Reports', row(0)), link('Export', [1080, 800, 1080, 900]));
    const pursuit = startPursuit(logic);
    expect([adviceOn(wide, pursuit).probe, adviceOn(wide, pursuit).probe]).toMatchObject([
      { type: 'scroll', direction: 'left' },
      { type: 'back' },
    ]);
  });

  it('leaves alone what a dialog covers', () => {
    const dialog = node('android.app.Dialog', { at: [0, 300, 1080, 2000] }, input({ at: row(3), hint: 'Title' }));
    const kinds = [[], [dialog]].map(over => adviceOn(page(link('Export', row(0)), ...over), startPursuit(logic)).kind);
    expect(kinds[0]).toBe('act');
    expect(kinds[1]).not.toBe('act');
  });
});

describe('removing an item', () => {
  const remove = { ways: [{ action: 'click', widget: { kind: 'control', text: 'Delete' }, beside: 0 }] };
  const gone = { ways: [{ action: 'absent', widget: { kind: 'text' }, shows: 0 }] };
  const list = (...rows) =>
    contextOf(dump(text('Tasks', [0, 100, 1080, 200]), node('ListView', { at: [0, 300, 1080, 2400] }, ...rows)));
  const milk = node(
    'LinearLayout',
    { at: row(0) },
    text('Milk', [0, 600, 800, 750]),
    button('✖', [900, 600, 1080, 750]),
  );
  const pursuitOf = (...steps) => ({
    ...startPursuit({ summary: '', steps: [edit('Title'), ...steps] }),
    at: 1,
    made: [0],
    typed: { 0: 'Milk' },
  });

  it("presses the cross in its row, and takes the app's message for no sign that it is still there", () => {
    const pursuit = pursuitOf(remove, gone);
    expect(adviceOn(list(milk), pursuit).grounding.target.widget.text).toBe('✖');
    expect(adviceOn(list(text('The task "Milk" was deleted.', row(0))), pursuit).isReached).toBe(true);
  });

  it('is not done by a search that only hides it', () => {
    const pursuit = pursuitOf(gone);
    adviceOn(list(milk), pursuit);
    expect(adviceOn(list(), pursuit).isReached).not.toBe(true);
  });

  it('says yes when the app asks again', () => {
    const pursuit = pursuitOf(remove);
    adviceOn(list(milk), pursuit);
    const question = contextOf(dump(text('Are you sure?', row(0)), button('Yes', row(1), { id: 'button1' })));
    expect(adviceOn(question, pursuit).grounding.target.widget.text).toBe('Yes');
  });
});
