import { expect, test } from 'vitest';
import { fit, judgeLeftOut } from '../../bench/weights/fit.js';

const question = (app, right, wrong) => ({
  app,
  candidates: [
    { features: { [wrong]: 1 }, reward: 0 },
    { features: { [right]: 1 }, reward: 1 },
  ],
});

test('a feature that pays gets the higher weight, and a fixed one keeps its own', () => {
  const weights = fit([question('a', 'menu', 'footer'), question('b', 'menu', 'rule')], { fixed: { rule: 0.5 } });
  expect([weights.menu > 0.5, weights.footer < 0, weights.rule]).toEqual([true, true, 0.5]);
});

test('what only one app teaches earns nothing when that app is left out', () => {
  const shared = [question('a', 'menu', 'footer'), question('b', 'menu', 'footer')];
  const own = [question('a', 'p', 'q'), question('b', 'r', 's')];
  expect([judgeLeftOut(shared), judgeLeftOut(own)]).toEqual([
    { top: 1, pairs: 1 },
    { top: 0, pairs: 0.5 },
  ]);
});
