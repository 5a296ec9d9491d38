import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { account, submitForm } from '../hosting/account.js';
import { startMariaDb, type MariaDb } from '../hosting/mariadb.js';
import { debianVersion, installDebianPackages } from '../hosting/packages.js';
import { copyWebRoot, phpPackages, runPhp, servePhp } from '../hosting/php.js';
import { stopAll } from '../hosting/processes.js';
import { whenChanged, whenPageHas, whenUrlMatches, type Watcher } from '../hosting/watchers.js';
import type { WebApp, WebForm } from '../hosting/web-app.js';

const theme = 'twentytwentyone';

const settings = (origin: string, socket: string): string => `<?php
const DB_NAME = 'wordpress', DB_USER = 'wordpress', DB_PASSWORD = '', DB_HOST = 'localhost:${socket}';
const DB_CHARSET = 'utf8mb4', WP_HOME = '${origin}', WP_SITEURL = '${origin}', WP_DEFAULT_THEME = '${theme}';
const WP_HTTP_BLOCK_EXTERNAL = true, DISABLE_WP_CRON = true, AUTOMATIC_UPDATER_DISABLED = true;
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

/** WordPress also calls itself, and PHP's server, which takes one request at a time, would wait for ever. */
const offlinePlugin = `<?php add_filter('pre_http_request', fn() => new WP_Error('offline', 'Offline'));`;

const installSite = `
const WP_INSTALLING = true;
require 'wordpress/wp-load.php';
require 'wordpress/wp-admin/includes/upgrade.php';
wp_install('Field notes', '${account.username}', '${account.email}', false, '', '${account.password}');
update_option('users_can_register', 1);
update_option('show_avatars', 0);
update_option('ping_sites', '');
`;

export const wordpress: WebApp = {
  name: 'wordpress',
  install: () => installDebianPackages([...phpPackages, 'wordpress', `wordpress-theme-${theme}`, 'mariadb-server']),
  async start(_tools, scratch) {
    const root = join(scratch, 'wordpress');
    await copyWebRoot('/usr/share/wordpress', root, ['.htaccess', 'wp-config.php']);
    const database = await startMariaDb(scratch, 'wordpress');
    const server = await servePhp(scratch, root);
    await writeFile(join(root, 'wp-config.php'), settings(server.origin, database.socket));
    await mkdir(join(root, 'wp-content/mu-plugins'));
    await writeFile(join(root, 'wp-content/mu-plugins/offline.php'), offlinePlugin);
    await runPhp(scratch, ['-r', installSite]);
    return {
      origin: server.origin,
      version: await debianVersion('wordpress'),
      account,
      signInPage: {
        path: '/wp-login.php',
        fields: { user_login: account.username, user_pass: account.password },
        button: 'Log In',
      },
      signIn: page =>
        submitForm(page, `${server.origin}/wp-login.php`, {
          '#user_pass': account.password,
          '#user_login': account.username,
        }),
      read: database.query,
      forms: forms(database),
      stop: stopAll(server, database),
    };
  },
};

function forms({ query }: MariaDb): WebForm[] {
  const whenRowAdded = (table: string): Watcher => whenChanged(() => query(`SELECT count(*) FROM wp_${table}`));
  const readSessions = `SELECT meta_value FROM wp_usermeta WHERE user_id = 1 AND meta_key = 'session_tokens'`;
  return [
    {
      name: 'Register',
      path: '/wp-login.php?action=register',
      group: 'hard',
      category: 'identity',
      watch: whenRowAdded('users'),
    },
    {
      name: 'Sign in',
      path: '/wp-login.php',
      group: 'account',
      category: 'identity',
      watch: whenChanged(() => query(readSessions)),
    },
    {
      name: 'Comment',
      path: '/?p=1',
      group: 'hard',
      category: 'comment',
      anchor: '#comment',
      watch: whenRowAdded('comments'),
      // WordPress refuses a comment that repeats an earlier one, or follows it too soon.
      restore: async () => {
        await query('DELETE FROM wp_comments WHERE comment_ID > 1');
      },
    },
    {
      name: 'Search',
      path: '/?p=1',
      group: 'free-text',
      category: 'query',
      anchor: '[name=s]',
      watch: whenUrlMatches(/[?&]s=[^&]/),
    },
    {
      name: 'Add user',
      path: '/wp-admin/user-new.php',
      signedIn: true,
      group: 'hard',
      category: 'identity',
      watch: whenRowAdded('users'),
    },
    {
      name: 'Add category',
      path: '/wp-admin/edit-tags.php?taxonomy=category',
      signedIn: true,
      group: 'free-text',
      category: 'comment',
      anchor: '#tag-name',
      watch: whenRowAdded('terms'),
    },
    {
      name: 'Media sizes',
      path: '/wp-admin/options-media.php',
      signedIn: true,
      group: 'hard',
      category: 'numeric',
      watch: whenPageHas('text=Settings saved'),
    },
  ];
}
