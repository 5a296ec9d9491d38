import { expect, onTestFinished, test } from 'vitest';
import { Rig } from '../../bench/explore/rig.js';
import { appOf, box, button, field, packageName, page, secretField } from '../guard/apps.js';

/** The sign-up is beside a sign-in and its "Forgot password?", between which an explorer with no account can circle. */
function club() {
  const credentials = label => [field('email', 'Email', { inputType: 'email' }), secretField('word', label)];
  const account = { user: 'email', password: 'word' };
  const next = (go, more) => button('Next', { submit: true, go, ...more });
  const required = { rules: [{ required: true, message: 'Required' }] };
  return appOf({
    start: {
      ...page('Hello', button('Log in', { go: 'login' }), button('Create an account', { go: 'one' })),
      skip: { when: 'in', to: 'home' },
    },
    login: page(
      'Log in',
      ...credentials('Password'),
      button('Log in', { submit: true, signIn: { ...account, message: 'Wrong email or password' }, go: 'home' }),
      button('Forgot password?', { go: 'help' }),
    ),
    help: page('Reset your password', field('to', 'Email'), button('Send reset link', { submit: true, back: true })),
    one: page('Step 1', ...credentials('Choose a password'), next('two', { signUp: { ...account, message: 'Taken' } })),
    two: page('Step 2', button('Why we ask', { go: 'help' }), field('city', 'City', required), next('three')),
    three: page(
      'Step 3',
      box('terms', 'I agree to the Terms', required),
      next('home', { set: { in: 'yes' }, clearHistory: true }),
    ),
    home: page('Home', button('News', { go: 'end' })),
  });
}

test.each([
  ['monkey', { args: ['-p', packageName, '800'] }],
  ['auto', { args: [], options: { app: packageName, steps: 40 } }],
])('%s gets through a sign-up of several steps', async (explorer, outing) => {
  const app = club();
  const rig = await Rig.start({ app, close: async () => {} }, []);
  onTestFinished(() => rig.close());
  await rig.explore({ explorer, seed: 2, ...outing });
  expect([...app.state.visited]).toEqual(expect.arrayContaining(['login', 'home', 'three']));
});
