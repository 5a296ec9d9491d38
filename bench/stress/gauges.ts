import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** NaN where there is no /proc, as for the next. */
export function cpuMsOf(pid: number): number {
  const [user, system] = procFile(pid, 'stat').replace(/.*\) /, '').split(' ').slice(11, 13);
  // Linux counts in hundredths of a second.
  return (Number(user) + Number(system)) * 10;
}

/** The most that was ever resident, which samples could miss. */
export function peakMemoryMbOf(pid: number): number {
  return Number(/^VmHWM:\s*(\d+)/m.exec(procFile(pid, 'status'))?.[1]) / 1024;
}

export function folderBytes(folder: string): number {
  return readdirSync(folder).reduce((total, name) => total + statSync(join(folder, name)).size, 0);
}

export function round(value: number, places = 2): number {
  return Number(value.toFixed(places));
}

function procFile(pid: number, name: string): string {
  const path = `/proc/${pid}/${name}`;
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}
