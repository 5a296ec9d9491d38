import { posix } from 'node:path';
import type { Clock } from './clock.js';

const writableFolders = ['/sdcard', '/data/local/tmp'];

export interface StoredFile {
  content: Buffer;
  modified: number;
}

/** Storage in memory. The shell works from `/`, which it cannot write to. */
export class Files {
  private readonly files = new Map<string, StoredFile>();
  private readonly folders = new Set(['/', '/data', '/data/local', '/dev', '/system', ...writableFolders]);

  constructor(private readonly clock: Clock) {}

  get(path: string): StoredFile | undefined {
    return this.files.get(absolute(path));
  }

  read(path: string): Buffer | undefined {
    return absolute(path) === '/dev/null' ? Buffer.alloc(0) : this.get(path)?.content;
  }

  /** False where the shell user may not write. */
  write(path: string, content: Buffer | string): boolean {
    const target = absolute(path);
    if (target === '/dev/null') return true;
    if (this.folders.has(target) || !this.makeFolder(posix.dirname(target))) return false;
    this.files.set(target, { content: Buffer.from(content), modified: this.clock.now() });
    return true;
  }

  makeFolder(path: string): boolean {
    const target = absolute(path);
    if (!writableFolders.some(folder => `${target}/`.startsWith(`${folder}/`))) return false;
    for (let folder = target; !this.folders.has(folder); folder = posix.dirname(folder)) this.folders.add(folder);
    return true;
  }

  remove(path: string): boolean {
    return this.files.delete(absolute(path));
  }

  removeFolder(path: string): boolean {
    const isInside = (other: string): boolean => `${other}/`.startsWith(`${absolute(path)}/`);
    if (!this.isFolder(path) || !writableFolders.some(folder => absolute(path).startsWith(`${folder}/`))) return false;
    for (const entries of [this.files, this.folders])
      for (const other of entries.keys()) if (isInside(other)) entries.delete(other);
    return true;
  }

  isFolder(path: string): boolean {
    return this.folders.has(absolute(path));
  }

  /** The names directly inside a folder, sorted. */
  list(folder: string): string[] {
    const parent = absolute(folder);
    return [...this.folders, ...this.files.keys()]
      .filter(path => path !== '/' && posix.dirname(path) === parent)
      .map(path => posix.basename(path))
      .sort();
  }
}

function absolute(path: string): string {
  return posix.resolve('/', path);
}
