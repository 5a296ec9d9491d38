// Parts of the virtual apps that these tests explore.

export const button = (text, more = {}) => ({ type: 'button', text, ...more });
export const submit = (text, more = {}) => button(text, { submit: true, answersAfterMs: 0, ...more });
export const field = (id, label, more = {}) => ({ type: 'field', id, label, ...more });
export const page = (title, ...widgets) => ({ title, widgets });
export const menu = (...names) => page('Home', ...names.map(name => button(name, { go: name })));
export const list = (from, more = {}) => ({ type: 'list', id: from, from, empty: 'Nothing here', ...more });

export const signUpPage = effects =>
  page(
    'Create your account',
    field('email', 'Email', { inputType: 'email' }),
    field('password', 'Password', { password: true }),
    submit('Sign up', effects),
  );

export const signInPage = effects =>
  page(
    'Sign in',
    field('user', 'Email'),
    field('password', 'Password', { password: true }),
    submit('Sign in', effects),
  );
