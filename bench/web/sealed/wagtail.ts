import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { account } from '../hosting/account.js';
import { installPythonPackages } from '../hosting/packages.js';
import { loopback, run, startService } from '../hosting/processes.js';
import { AppDatabase } from '../hosting/sqlite.js';
import { whenChanged } from '../hosting/watchers.js';
import { changesIn } from './checks.js';
import { sealedApp } from './sealed-app.js';

const version = '8.1.1';
const { username, email, password } = account;
export const siteDatabase = 'db.sqlite3';
const changes = changesIn(siteDatabase);

const settings = `
from .base import BASE_DIR
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
WAGTAILEMBEDS_FINDERS = []
EMAIL_BACKEND = 'django.core.mail.backends.filebased.EmailBackend'
EMAIL_FILE_PATH = BASE_DIR / 'mail'
# The default is slow on purpose.
PASSWORD_HASHERS = ['django.contrib.auth.hashers.MD5PasswordHasher']
`;

const seed = `
from django.contrib.auth.models import User
from django.core.management import call_command
call_command('migrate', verbosity=0)
User.objects.create_superuser('${username}', '${email}', '${password}', first_name='Morgan', last_name='Reed')
`;

const python = (tools: string): string => join(tools, 'wagtail/bin/python');

export const wagtail = sealedApp({
  name: 'wagtail',
  version,
  home: '/admin/',
  account,
  signInPage: { path: '/admin/login/', fields: { id_username: username, id_password: password }, button: 'Sign in' },
  install: tools => installPythonPackages(join(tools, 'wagtail'), [`wagtail==${version}`, 'django==5.2.20']),
  recipe: settings + seed,
  async build(tools, cwd) {
    await run(join(tools, 'wagtail/bin/wagtail'), ['start', 'bench', '.'], { cwd });
    await writeFile(join(cwd, 'bench/settings/local.py'), settings);
    await mkdir(join(cwd, 'mail'));
    await run(python(tools), ['manage.py', 'shell', '--command', seed], { cwd });
  },
  // The development server of `manage.py` would spend seconds on checking the migrations.
  serve: ({ tools, scratch }, port) =>
    startService(
      python(tools),
      [
        '-c',
        `from bench.wsgi import application
from django.core.servers.basehttp import run
run('${loopback}', ${port}, application, threading=True)`,
      ],
      port,
      { cwd: scratch },
    ),
  keep: ({ scratch }) => new AppDatabase(join(scratch, siteDatabase)).keepRows('auth_user', 'id = 1'),
  forms: [
    {
      name: 'Sign in',
      path: '/admin/login/',
      group: 'account',
      category: 'identity',
      watch: changes('SELECT last_login FROM auth_user WHERE id = 1'),
    },
    {
      name: 'Reset password',
      path: '/admin/password_reset/',
      group: 'account',
      category: 'identity',
      watch: ({ scratch }) => whenChanged(() => readdir(join(scratch, 'mail'))),
    },
    {
      name: 'Add user',
      path: '/admin/users/new/',
      signedIn: true,
      group: 'hard',
      category: 'identity',
      watch: changes('SELECT max(id) FROM auth_user'),
    },
    {
      name: 'Add redirect',
      path: '/admin/redirects/add/',
      signedIn: true,
      group: 'hard',
      category: 'query',
      watch: changes('SELECT max(id) FROM wagtailredirects_redirect'),
    },
    {
      name: 'Add site',
      path: '/admin/sites/new/',
      signedIn: true,
      group: 'hard',
      category: 'numeric',
      watch: changes('SELECT max(id) FROM wagtailcore_site'),
    },
    {
      name: 'Add collection',
      path: '/admin/collections/add/',
      signedIn: true,
      group: 'free-text',
      category: 'comment',
      watch: changes('SELECT max(id) FROM wagtailcore_collection'),
    },
  ],
});
