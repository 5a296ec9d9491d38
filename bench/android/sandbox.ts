import { readdirSync } from 'node:fs';

export interface Mounts {
  /** Host folders by where they show inside. */
  readOnly: Record<string, string>;
  writable: Record<string, string>;
}

const nobody = 65534;

/**
 * The command line that runs a stranger's code: with no network and no rights, and seeing only the system's programs
 * and the given folders. It ends with this process.
 */
export function sandboxed(
  command: string[],
  { readOnly, writable }: Mounts,
  env: Record<string, string> = {},
): [string, string[]] {
  // Debian keeps the JDK's settings outside its home.
  const javaSettings = readdirSync('/etc').flatMap(name => (name.startsWith('java') ? `/etc/${name}` : []));
  const system = ['/usr', '/bin', '/lib', '/lib64', ...javaSettings];
  const bind = (flag: string, folders: Record<string, string>): string[] =>
    Object.entries(folders).flatMap(([inside, outside]) => [flag, outside, inside]);
  return [
    'bwrap',
    [
      ...['--unshare-net', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--new-session', '--die-with-parent'],
      ...['--clearenv', '--setenv', 'LANG', 'C.UTF-8', '--chdir', '/'],
      ...['--proc', '/proc', '--dev', '/dev', '--perms', '1777', '--tmpfs', '/tmp', '--perms', '755', '--dir', '/etc'],
      ...system.flatMap(folder => ['--ro-bind-try', folder, folder]),
      ...bind('--ro-bind', readOnly),
      ...bind('--bind', writable),
      ...(process.getuid?.() === 0 ? dropRoot : []),
      ...['/usr/bin/env', ...Object.entries(env).map(pair => pair.join('=')), ...command],
    ],
  ];
}

const dropRoot = [
  ...['/usr/bin/setpriv', `--reuid=${nobody}`, `--regid=${nobody}`, '--clear-groups'],
  ...['--inh-caps=-all', '--bounding-set=-all', '--no-new-privs'],
];
