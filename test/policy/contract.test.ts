import { describe, expect, test } from 'vitest';
import { findObstacle } from '../../src/context/flow/obstacles.js';
import { explorePolicy } from '../../src/policy/explore/explore.js';
import { startExploring } from '../../src/policy/explore/state.js';
import { obstaclePolicy } from '../../src/policy/obstacle.js';
import { rankByWeights } from '../../src/rank/weights.js';
import { button, contextOf, dump, node, text } from '../support/screens.js';

const tap = key => ({ key, name: key, traits: [], action: { type: 'tap', target: { label: key } } });
const ready = (place, ...keys) => ({
  is: 'ready',
  place,
  options: keys.map(tap),
  hasAccount: false,
  hasCrashed: false,
});

function blocked(...widgets) {
  const context = contextOf(dump(...widgets));
  return {
    layout: context.layout,
    obstacle: findObstacle(context),
    isInForm: false,
    mayPress: () => true,
    mayScroll: () => true,
  };
}
const terms = node('CheckBox', { text: 'I accept the terms', at: [40, 300, 1040, 400], checkable: true });
const onward = (more = {}) => button('Continue', [40, 900, 1040, 1000], more);

/** For each policy, apps that never give it what it wants. Each makes the screen of a step. */
const policies = {
  obstacle: {
    policy: obstaclePolicy,
    start: { phase: 'clear' },
    apps: {
      'a consent that is never taken': () => blocked(terms, onward()),
      'a button that stays disabled': () => blocked(terms, onward({ enabled: false })),
      'an onboarding with no end': step => blocked(text(`Tip ${'x'.repeat(step)}`, [40, 300, 1040, 400]), onward()),
    },
  },
  explore: {
    policy: explorePolicy,
    start: startExploring(),
    apps: {
      'an app that never starts': () => ({ is: 'home', hasCrashed: false }),
      'a screen that never loads': () => ({ is: 'loading', hasCrashed: false }),
      'controls that are seen once and never again': step => (step === 1 ? ready('b', 'x', 'y') : ready('a', 'go')),
      'screens that come in turn, whatever is pressed': step => ready(`p${step % 3}`, `k${step % 3}`, `l${step % 3}`),
    },
  },
};

function frozen(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(Object.entries(policies))('the %s policy', (name, { policy, start, apps }) => {
  /** Its choices until it has none left. `keep` is what happens to its state between two steps. */
  function play(screenAt, keep) {
    const choices = [];
    let state = keep(start);
    while (choices.length < 300) {
      const screen = screenAt(choices.length);
      state = keep(policy.observe(state, screen, choices.at(-1)));
      const [choice] = rankByWeights(name, policy.propose(state, screen));
      if (!choice) break;
      choices.push(choice);
    }
    return choices;
  }

  describe.each(Object.entries(apps))('on %s', (_, screenAt) => {
    test('tries, changes no state that it is given, and then gives up', () => {
      const { length } = play(screenAt, frozen);
      expect([length > 0, length < 100]).toEqual([true, true]);
    });

    test('chooses the same after its state has been through the store', () => {
      expect(play(screenAt, state => JSON.parse(JSON.stringify(state)))).toEqual(play(screenAt, state => state));
    });
  });
});
