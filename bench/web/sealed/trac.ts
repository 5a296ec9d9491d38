import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installPythonPackages } from '../hosting/packages.js';
import { loopback, run, startService } from '../hosting/processes.js';
import { whenChanged } from '../hosting/watchers.js';
import { changesIn } from './checks.js';
import { sealedApp } from './sealed-app.js';

const version = '1.6';
export const trackerDatabase = 'tracker/db/trac.db';
/** A search leaves no row, so it is read from the server's own log of requests. */
export const trackerLog = 'tracker/log/trac.log';
const changes = changesIn(trackerDatabase);

// Trac signs in by HTTP authentication alone, for which a WebView has no screen, so visitors get every right.
const seed = `
from trac.admin.console import TracAdmin
from trac.env import Environment
from trac.ticket.model import Ticket
import os
folder = os.path.abspath('tracker')
admin = TracAdmin(folder)
assert not admin.onecmd('initenv Office sqlite:db/trac.db')
for command in [
    'permission add anonymous TRAC_ADMIN',
    'config set logging log_type file',
    'config set logging log_level DEBUG',
    'config set header_logo src common/trac_banner.png',
]:
    assert not admin.onecmd(command)
for summary in ['Printer drops the last page', 'Export is slow']:
    ticket = Ticket(Environment(folder))
    ticket.populate(dict(summary=summary, reporter='robin', description='Seen twice this week.', status='new'))
    ticket.insert()
`;

export const trac = sealedApp({
  name: 'trac',
  version,
  // Trac needs pkg_resources, which later versions of setuptools lack.
  install: tools =>
    installPythonPackages(join(tools, 'trac'), [`trac==${version}`, 'jinja2==3.1.6', 'setuptools==80.9.0']),
  recipe: seed,
  async build(tools, cwd) {
    await run(join(tools, 'trac/bin/python'), ['-c', seed], { cwd });
  },
  serve: ({ tools, scratch }, port) =>
    startService(
      join(tools, 'trac/bin/tracd'),
      ['--single-env', '--hostname', loopback, '--port', String(port), join(scratch, 'tracker')],
      port,
    ),
  forms: [
    {
      name: 'New ticket',
      path: '/newticket',
      group: 'free-text',
      category: 'comment',
      anchor: '#field-summary',
      watch: changes('SELECT max(id) FROM ticket'),
    },
    {
      name: 'Search',
      path: '/search',
      group: 'free-text',
      category: 'query',
      anchor: '#q',
      watch: ({ scratch }) =>
        whenChanged(async () =>
          (await readFile(join(scratch, trackerLog), 'utf8')).match(/Dispatching .*\/search\?(.*&)?q=[^&'"]/g),
        ),
    },
    {
      name: 'New milestone',
      path: '/admin/ticket/milestones',
      group: 'hard',
      category: 'numeric',
      anchor: '#addmilestone',
      watch: changes('SELECT count(*) FROM milestone'),
    },
    {
      name: 'New version',
      path: '/admin/ticket/versions',
      group: 'free-text',
      category: 'numeric',
      anchor: '#addversion',
      watch: changes('SELECT count(*) FROM version'),
    },
    {
      name: 'Preferences',
      path: '/prefs',
      group: 'free-text',
      category: 'identity',
      anchor: '#userprefs',
      watch: changes(`SELECT sid, name, value FROM session_attribute WHERE name IN ('name', 'email') AND value != ''`),
    },
  ],
});
