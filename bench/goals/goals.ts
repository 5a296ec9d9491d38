// The goals are model-written. A test is replayed on the server that it was made on, so none names a thing that must be unique.
import { djangoAdmin } from '../web/apps/django-admin.js';
import { djangoAllauth } from '../web/apps/django-allauth.js';
import { djangoOscar } from '../web/apps/django-oscar.js';
import { dokuwiki } from '../web/apps/dokuwiki.js';
import { gitea } from '../web/apps/gitea.js';
import { iHateMoney } from '../web/apps/ihatemoney.js';
import { postfixAdmin } from '../web/apps/postfixadmin.js';
import { todoMvc } from '../web/apps/todomvc.js';
import { account } from '../web/hosting/account.js';
import type { WebApp } from '../web/hosting/web-app.js';
import { accepted, database, fileHas, pageHas, urlHas, type Sign } from './signs.js';

export interface WebGoal {
  app: WebApp;
  /** The path that a launch opens. */
  home: string;
  kind: 'sign up' | 'sign in' | 'search' | 'add' | 'add and remove' | 'cart' | 'change' | 'other';
  text: string;
  /** They must come in this order, and the last must hold at the end. */
  signs: Sign[];
}

type Row = [kind: WebGoal['kind'], text: string, ...signs: Sign[]];

function on(app: WebApp, home: string, ...rows: Row[]): WebGoal[] {
  return rows.map(([kind, text, ...signs]) => ({ app, home, kind, text, signs }));
}

const todo = (framework: string, row: Row): WebGoal[] => on(todoMvc, `/examples/${framework}/index.html`, row);
const [item, noItem] = [pageHas('#todo-list li'), pageHas('#todo-list li', 0)];
const [django, postfix] = [database('db.sqlite3'), database('postfixadmin.db')];
const [money, forge] = [database('ihatemoney.db'), database('gitea.db')];
const has = (rows: string): string => `EXISTS (SELECT 1 FROM ${rows})`;
const [aliases, groups] = [has(`alias WHERE goto != address`), has('auth_group')];
const [basket, sessions] = [has('basket_line'), has('django_session')];

export const goals: WebGoal[] = [
  ...todo('backbone', ['add', 'Add a to-do called "Buy milk"', pageHas('#todo-list li:has-text("Buy milk")')]),
  ...todo('react', ['add and remove', 'Add a to-do and remove it', item, noItem]),
  ...todo('angularjs', [
    'change',
    'Add a task called "Water the plants" and mark it as done',
    pageHas('#todo-list li.completed:has-text("Water the plants")'),
  ]),
  ...todo('vanillajs', [
    'add and remove',
    'Add a to-do, complete it, then clear the completed to-dos',
    pageHas('#todo-list li.completed'),
    noItem,
  ]),
  ...todo('knockoutjs', ['other', 'Create a task, then show the active tasks', item, urlHas(/#\/active/)]),
  ...on(
    dokuwiki,
    '/',
    ['sign up', 'Register a new account', accepted('Register')],
    ['sign in', 'Log in', accepted('Sign in')],
    ['search', 'Search the wiki for "syntax"', urlHas(/do=search.*&q=syntax/)],
    [
      'change',
      'Log in and change the real name in the profile to "Morgan Vale"',
      fileHas('users.auth.php', /^morgan:[^:]*:Morgan Vale:/m),
    ],
    ['add', 'Log in, open the admin page and add a user', fileHas('users.auth.php', /^(?!morgan:)[^#\s].*:/m)],
    ['other', 'Reset a forgotten password', accepted('Reset password')],
  ),
  ...on(
    postfixAdmin,
    '/',
    ['sign in', 'Sign in', accepted('Sign in')],
    ['add', 'Sign in and add a domain', accepted('Add domain')],
    ['add', 'Create a new mailbox', accepted('Add mailbox')],
    ['add and remove', 'Add an alias, then delete it', postfix(aliases), postfix(`NOT ${aliases}`)],
    ['other', 'Send an email with the subject "Welcome"', accepted('Send mail')],
  ),
  ...on(
    djangoAllauth,
    '/accounts/login/',
    ['sign up', 'Sign up', accepted('Sign up')],
    ['sign in', 'Sign in, then sign out', django(sessions), django(`NOT ${sessions}`)],
    ['other', 'Request a password reset', accepted('Reset password')],
    ['add', 'Sign in and add an e-mail address', django(has('account_emailaddress WHERE user_id = 1 AND id > 1'))],
  ),
  ...on(
    djangoAdmin,
    '/admin/',
    ['sign in', `Log in as ${account.username} with password ${account.password}`, accepted('Sign in')],
    ['add and remove', 'Add a group and delete it', django(groups), django(`NOT ${groups}`)],
    ['search', 'Open the users and search for "robin"', urlHas(/auth\/user\/\?q=robin/)],
    [
      'change',
      'Open the user "robin" and set the first name to "Robyn"',
      django(has(`auth_user WHERE id = 2 AND first_name = 'Robyn'`)),
    ],
  ),
  ...on(
    iHateMoney,
    '/',
    ['sign up', 'Create a new project', accepted('Create project')],
    ['add', 'Log in and add a participant', money(has(`person WHERE project_id = 'morgan' AND id > 2`))],
    [
      'add',
      'Log in, then add a bill called "Groceries" with amount 42',
      money(has(`bill WHERE what = 'Groceries' AND amount = 42`)),
    ],
    [
      'change',
      'Log in and change the project name to "Ski trip" in the settings',
      money(has(`project WHERE id = 'morgan' AND name = 'Ski trip'`)),
    ],
  ),
  ...on(
    gitea,
    '/',
    ['sign up', 'Create an account', accepted('Sign up')],
    ['search', 'Search for the repository "notes"', urlHas(/repos\?.*q=notes/)],
    ['add', 'Sign in and create a repository', accepted('New repository')],
    [
      'change',
      'Sign in, open the settings and set the full name to "Morgan Reed"',
      forge(has(`user WHERE id = 1 AND full_name = 'Morgan Reed'`)),
    ],
  ),
  ...on(
    djangoOscar,
    '/',
    ['sign up', 'Register as a new customer', accepted('Register')],
    ['search', 'Search for "notebook"', urlHas(/search\/\?q=notebook/)],
    ['add', 'Sign in and add a shipping address', accepted('Add address')],
  ),
  // With no search engine behind it, the shop's own first page lists no products.
  ...on(
    djangoOscar,
    '/catalogue/ranges/everything/',
    ['cart', 'Add a product to the cart', django(basket)],
    ['cart', 'Add "Notebook" to the basket, then open the basket', django(basket), urlHas(/\/basket\/$/)],
  ),
];
