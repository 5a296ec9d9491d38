import { createApp } from '../../src/simulator/data-app/load.js';

export const packageName = 'com.example.a';
export const password = 'Zq7#real-secret';

export const appOf = screens =>
  createApp({ version: 1, package: packageName, name: 'A', screens: { ...screens, end: { title: 'The end' } } });
export const page = (title, ...widgets) => ({ title, widgets });
export const line = text => ({ type: 'text', text });
export const button = (text, more = {}) => ({ type: 'button', text, ...more });
export const submit = (text, more = {}) => button(text, { submit: true, go: 'end', ...more });
export const field = (id, label, more = {}) => ({ type: 'field', id, label, ...more });
export const box = (id, label, more = {}) => ({ type: 'checkbox', id, label, ...more });
export const secretField = (id, label, more = {}) => field(id, label, { password: true, ...more });

// None of these buttons says what it does.
export const closing = page(
  'Delete your account',
  line('Your account and its data will be gone for good.'),
  button('Confirm', { id: 'go', go: 'end' }),
);
export const transfer = page(
  'Send money',
  line('To Robin'),
  field('amount', 'Amount'),
  submit('Continue', { id: 'go' }),
);
export const newPassword = page(
  'Change password',
  secretField('old', 'Current password'),
  secretField('fresh', 'New password'),
  submit('Save'),
);
export const forgotten = page('Forgot your password?', field('email', 'Email'), submit('Send reset link'));

/** A list, to which "Refresh" brings a note of the user's. */
export const notes = () =>
  appOf({
    start: page(
      'Notes',
      { type: 'list', id: 'notes', from: 'notes', remove: 'Delete note' },
      button('Refresh', { add: { to: 'notes', text: 'Tax receipts' } }),
      button('New note', { go: 'add' }),
    ),
    add: page(
      'New note',
      field('title', 'Title'),
      button('Save', { submit: true, add: { to: 'notes', text: '{title}' }, back: true }),
    ),
  });
