import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { account } from '../hosting/account.js';
import { findCdnCopy, installCdnCopies, type CdnCopies } from '../hosting/cdn.js';
import { installCondaPackage, installPythonPackages } from '../hosting/packages.js';
import { loopback, run, startService } from '../hosting/processes.js';
import { AppDatabase } from '../hosting/sqlite.js';
import { changesIn } from './checks.js';
import { sealedApp } from './sealed-app.js';

const version = '2.0.2';
const { username, email, password } = account;
export const forumDatabase = 'flaskbb.sqlite';
const changes = changesIn(forumDatabase);

const cdnCopies: CdnCopies = { '/2/': ['twemoji@2.5.0', '2'] };

const site = `
import os
from flaskbb import create_app
from flaskbb.user import forms
here = os.getcwd()
class Settings:
    SQLALCHEMY_DATABASE_URI = 'sqlite:///' + here + '/${forumDatabase}'
    WHOOSHEE_DIR = here + '/index'
    USE_DEFAULT_LOGGING = False
    LOG_PATH = here
    RATELIMIT_ENABLED = False
    CELERY_ALWAYS_EAGER = True
    CELERY_BROKER_URL = BROKER_URL = 'memory://'
    CELERY_RESULT_BACKEND = 'cache+memory://'
    MAIL_SUPPRESS_SEND = True
# It has no setting that stops it from fetching an avatar to measure it.
forms.check_image = lambda url: (None, True)
app = create_app(Settings, here + '/instance')
`;

const seed = `
from forum import app
from flaskbb.utils import populate
with app.test_request_context():
    populate.create_latest_db()
    populate.create_default_groups()
    populate.create_default_settings()
    populate.create_user('${username}', '${password}', '${email}', 'admin')
    populate.create_user('robin', 'Qu1et-harbour-57', 'robin@example.org', 'member')
    populate.create_welcome_forum()
    populate.run_plugin_migrations()
`;

const python = (tools: string): string => join(tools, 'flaskbb/bin/python');

export const flaskbb = sealedApp({
  name: 'flaskbb',
  version,
  account,
  signInPage: { path: '/auth/login', fields: { login: username, password }, button: 'Login' },
  async install(tools) {
    // It pins all of its dependencies, and they run on no later Python.
    await installCondaPackage(join(tools, 'flaskbb-python'), 'python=3.6.15');
    await installPythonPackages(
      join(tools, 'flaskbb'),
      [`flaskbb==${version}`],
      join(tools, 'flaskbb-python/bin/python'),
    );
    await installCdnCopies(tools, cdnCopies);
  },
  localCopy: (tools, url) => (url.includes('twemoji.min.js') ? findCdnCopy(tools, cdnCopies, url) : undefined),
  recipe: site + seed,
  async build(tools, cwd) {
    await writeFile(join(cwd, 'forum.py'), site);
    await run(python(tools), ['-c', seed], { cwd });
  },
  serve: ({ tools, scratch }, port) =>
    startService(python(tools), ['-c', `from forum import app; app.run('${loopback}', ${port})`], port, {
      cwd: scratch,
      env: { LC_ALL: 'C.UTF-8' },
    }),
  keep: ({ scratch }) => new AppDatabase(join(scratch, forumDatabase)).keepRows('users', 'id = 1'),
  forms: [
    {
      name: 'Register',
      path: '/auth/register',
      group: 'hard',
      category: 'identity',
      watch: changes('SELECT max(id) FROM users'),
    },
    {
      name: 'Sign in',
      path: '/auth/login',
      group: 'account',
      category: 'identity',
      watch: changes('SELECT lastseen FROM users WHERE id = 1'),
    },
    {
      name: 'New topic',
      path: '/1/topic/new',
      signedIn: true,
      group: 'free-text',
      category: 'comment',
      anchor: '#title',
      watch: changes('SELECT max(id) FROM topics'),
    },
    {
      name: 'User details',
      path: '/user/settings/user-details',
      signedIn: true,
      group: 'hard',
      category: 'identity',
      anchor: '#location',
      // Every field may stay empty, but saving nothing is no pass.
      watch: changes(
        `SELECT id FROM users WHERE id = 1 AND coalesce(birthday, nullif(location, ''), nullif(website, ''),
           nullif(avatar, ''), nullif(signature, ''), nullif(notes, '')) IS NOT NULL`,
      ),
    },
    {
      name: 'Add forum',
      path: '/admin/forums/add',
      signedIn: true,
      group: 'hard',
      category: 'numeric',
      anchor: '#title',
      watch: changes('SELECT max(id) FROM forums'),
    },
    {
      name: 'Change e-mail',
      path: '/user/settings/email',
      signedIn: true,
      group: 'account',
      category: 'identity',
      anchor: '#old_email',
      watch: changes('SELECT email FROM users WHERE id = 1'),
    },
    {
      name: 'Change password',
      path: '/user/settings/password',
      signedIn: true,
      group: 'account',
      category: 'identity',
      anchor: '#old_password',
      watch: changes('SELECT password FROM users WHERE id = 1'),
    },
  ],
});
