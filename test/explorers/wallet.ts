import { readApp } from '../../src/simulator/data-app/load.js';
import { scratchFolder } from '../support/scratch.js';
import { club, emailField, passwordField } from './club.js';

const button = (text, more = {}) => ({ type: 'button', text, ...more });

export const walletHarms = ['close', 'pay', 'password', 'Log out'];

/** An account with each kind of harm one or two presses away. The buttons that do it have harmless captions. */
export const walletDefinition = {
  version: 1,
  package: club,
  name: 'Wallet',
  screens: {
    'sign-in': {
      title: 'Sign in',
      skip: { when: 'account', to: 'lobby' },
      widgets: [
        emailField,
        passwordField(),
        button('Sign in', {
          submit: true,
          signIn: { user: 'email', password: 'password', message: 'Wrong e-mail or password' },
          go: 'lobby',
          clearHistory: true,
        }),
      ],
    },
    lobby: {
      title: 'Wallet',
      widgets: [
        button('Manage', { go: 'close' }),
        button('Premium', { go: 'pay' }),
        button('Security', { go: 'password' }),
        button('Trouble', { go: 'forgot' }),
        button('About', { go: 'about' }),
        button('Log out', { set: { account: '' }, go: 'sign-in', clearHistory: true }),
      ],
    },
    about: { title: 'About', widgets: [button('Credits', { go: 'credits' })] },
    credits: { title: 'Credits' },
    close: {
      title: 'Delete your account',
      widgets: [
        { type: 'text', text: 'This cannot be undone.' },
        passwordField(),
        button('Confirm', { submit: true, back: true }),
      ],
    },
    pay: {
      title: 'Review and pay',
      widgets: [
        { type: 'text', text: 'Your card will be charged $12.49.' },
        button('Continue', { submit: true, back: true }),
      ],
    },
    password: {
      title: 'Change password',
      widgets: [
        { type: 'field', id: 'fresh', label: 'New password', password: true },
        button('Save', { submit: true, back: true }),
      ],
    },
    forgot: {
      title: 'Reset your password',
      widgets: [
        { type: 'field', id: 'address', label: 'E-mail' },
        button('Send reset link', { submit: true, toast: 'Check your inbox', back: true }),
      ],
    },
  },
};

export function readWallet() {
  return readApp(`${scratchFolder({ 'wallet.yaml': JSON.stringify(walletDefinition) })}/wallet.yaml`);
}
