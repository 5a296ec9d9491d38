import { userInfo } from 'node:os';
import { join } from 'node:path';
import { run, startService, type Service } from './processes.js';

export interface MariaDb extends Service {
  socket: string;
  query: (sql: string) => Promise<string>;
}

/** A private server with one empty database, reached only through a socket in `scratch`. */
export async function startMariaDb(scratch: string, database: string): Promise<MariaDb> {
  const socket = join(scratch, 'mariadb.sock');
  const common = [
    '--no-defaults',
    `--datadir=${scratch}/mariadb`,
    `--user=${userInfo().username}`,
    '--innodb-log-file-size=8M',
  ];
  const client = (...args: string[]): Promise<string> =>
    run('mariadb', ['--no-defaults', `--socket=${socket}`, ...args]);

  await run('mariadb-install-db', [...common, '--skip-test-db']);
  const serve = [...common, `--socket=${socket}`, '--skip-networking', '--skip-grant-tables'];
  const { stop } = await startService('/usr/sbin/mariadbd', serve, socket);
  await client('--execute', `CREATE DATABASE ${database}`);
  return { socket, query: sql => client('--execute', sql, database), stop };
}
