import { describe, expect, test } from 'vitest';
import { findPassage } from '../../src/context/flow/obstacles.js';
import { Filler } from '../../src/fill/filler.js';
import { Guard } from '../../src/guard/guard.js';
import { explorePolicy } from '../../src/policy/explore/explore.js';
import { startExploring } from '../../src/policy/explore/state.js';
import { valueQuestion } from '../../src/policy/form/entries.js';
import { begin, formPolicy, withReply } from '../../src/policy/form/form.js';
import { Look } from '../../src/policy/form/look.js';
import { goalPolicy } from '../../src/policy/goal/goal.js';
import { noObstacle, obstaclePolicy } from '../../src/policy/obstacle/obstacle.js';
import { rankByWeights } from '../../src/rank/weights.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { Secret } from '../../src/support/secret.js';
import { menu, offering, starting } from '../support/goals.js';
import { button, contextOf, dump, form, node, now, text } from '../support/screens.js';

const tap = key => ({ key, name: key, traits: [], action: { type: 'tap', target: { label: key } } });
const ready = (place, ...keys) => ({
  is: 'ready',
  place,
  options: keys.map(tap),
  hasAccount: false,
});

function blocked(...widgets) {
  const context = contextOf(dump(...widgets));
  return {
    layout: context.layout,
    obstacle: findPassage(context),
    mayPress: () => true,
    mayScroll: () => true,
  };
}
const terms = node('CheckBox', { text: 'I accept the terms', at: [40, 300, 1040, 400], checkable: true });
const onward = (more = {}) => button('Continue', [40, 900, 1040, 1000], more);

const filler = new Filler({ now, secret: new Secret('tests') });
function showing(xml) {
  const setting = filler.settingFor(readScreen(xml), {});
  return { setting, guard: new Guard(setting.context), toasts: [], maxTries: 3 };
}

/** As a session does it: the first form is begun, and each question is answered on the same screen. */
function withForm(before, screen) {
  const [first] = before.run ? [] : formPolicy.propose(before, screen);
  let state = first ? begin(before, screen, first.form) : before;
  while (state.run?.phase.name === 'asking') {
    const { rules, fixed, entriesOf } = valueQuestion(new Look(screen, state, state.run, true));
    const answer = state.run.phase.about === 'code' ? { code: 'not yet' } : { entries: entriesOf(rules.decide(fixed)) };
    state = withReply(state, screen, answer);
  }
  return state;
}

/** For each policy, apps that never give it what it wants. Each makes the screen of a step. */
const policies = {
  obstacle: {
    policy: obstaclePolicy,
    start: noObstacle,
    apps: {
      'a consent that is never taken': () => blocked(terms, onward()),
      'a button that stays disabled': () => blocked(terms, onward({ enabled: false })),
      'an onboarding with no end': step => blocked(text(`Tip ${'x'.repeat(step)}`, [40, 300, 1040, 400]), onward()),
    },
  },
  form: {
    policy: formPolicy,
    start: { finished: [] },
    settle: withForm,
    apps: {
      'a form that never answers': () => showing(form('Name', 'City', { button: 'Save' })),
      'a code that never comes': () => showing(form('Verification code', { button: 'Verify' })),
      'a refusal that is never the same': step =>
        showing(form('Name', { heading: `Name must be at least ${step + 5} characters` }, { button: 'Save' })),
    },
  },
  goal: {
    policy: goalPolicy,
    start: starting('open the reports and export them'),
    apps: {
      'presses that change nothing': () => offering(menu('Start', 'Reports', 'Settings')),
      'menus with no end': step => offering(menu(`Page ${'x'.repeat(step)}`, 'More', 'Settings')),
    },
  },
  explore: {
    policy: explorePolicy,
    start: startExploring(),
    apps: {
      'an app that never starts': () => ({ is: 'home' }),
      'a screen that never loads': () => ({ is: 'loading' }),
      'controls that are seen once and never again': step => (step === 1 ? ready('b', 'x', 'y') : ready('a', 'go')),
      'screens that come in turn, whatever is pressed': step => ready(`p${step % 3}`, `k${step % 3}`, `l${step % 3}`),
    },
  },
};

function frozen(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(Object.entries(policies))('the %s policy', (name, { policy, start, apps, settle = state => state }) => {
  /** Its choices until it has none left. `keep` is what happens to its state after each call. */
  async function play(screenAt, keep) {
    const choices = [];
    let state = keep(start);
    while (choices.length < 300) {
      const screen = await screenAt(choices.length);
      state = keep(settle(keep(policy.observe(state, screen)), screen));
      const [choice] = rankByWeights(name, policy.propose(state, screen));
      if (!choice || ['none', 'done'].includes(choice.action.type)) break;
      for (const event of choice.did) state = keep(policy.note(state, event));
      choices.push(choice);
    }
    return choices;
  }
  const actionsOf = async (screenAt, keep) => (await play(screenAt, keep)).map(({ action }) => action);

  describe.each(Object.entries(apps))('on %s', (_, screenAt) => {
    test('tries, changes no state that it is given, and then gives up', async () => {
      const { length } = await play(screenAt, frozen);
      expect([length > 0, length < 100]).toEqual([true, true]);
    });

    test('chooses the same after its state has been through the store', async () => {
      const stored = await actionsOf(screenAt, state => JSON.parse(JSON.stringify(state)));
      expect(stored).toEqual(await actionsOf(screenAt, state => state));
    });
  });
});
