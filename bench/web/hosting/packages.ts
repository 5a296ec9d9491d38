import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from './processes.js';

const servicePolicy = '/usr/sbin/policy-rc.d';
const waitForLock = ['-o', 'DPkg::Lock::Timeout=600'];

export function debianVersion(name: string): Promise<string> {
  return run('dpkg-query', ['--show', '--showformat=${Version}', name]);
}

export async function debianFiles(name: string): Promise<string[]> {
  return (await run('dpkg-query', ['--listfiles', name])).split('\n');
}

/** Needs root, unless the packages are there already. */
export async function installDebianPackages(names: string[]): Promise<void> {
  const missing: string[] = [];
  for (const name of names) {
    const status = await run('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]).catch(() => '');
    if (status !== 'installed') missing.push(name);
  }
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) throw new Error(`Run as root once, to install ${missing.join(', ')} with apt-get.`);

  await run('apt-get', ['update', ...waitForLock]);
  await withoutStartingServices(() =>
    run('apt-get', ['install', '--yes', '--no-install-recommends', ...waitForLock, ...missing], {
      env: { DEBIAN_FRONTEND: 'noninteractive' },
    }),
  );
}

/** Debian starts the servers that it installs unless a policy script refuses. A machine's own policy is left alone. */
async function withoutStartingServices(install: () => Promise<unknown>): Promise<void> {
  const hadPolicy = existsSync(servicePolicy);
  if (!hadPolicy) await writeFile(servicePolicy, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  try {
    await install();
  } finally {
    if (!hadPolicy) await rm(servicePolicy);
  }
}

export function installCondaPackage(folder: string, spec: string): Promise<void> {
  return installOnce(folder, () =>
    run('micromamba', ['create', '--yes', '--prefix', folder, '--override-channels', '-c', 'conda-forge', spec]),
  );
}

/** Makes `folder` a virtual environment that holds the packages. */
export function installPythonPackages(folder: string, specs: string[], python = 'python3'): Promise<void> {
  return installOnce(folder, async () => {
    await run(python, ['-m', 'venv', folder]);
    await run(join(folder, 'bin/pip'), ['install', ...specs]);
  });
}

/** Unpacks `name@version` into the folder of that name under `tools`, without running its scripts. */
export function unpackNpmPackage(tools: string, spec: string, { withDependencies = false } = {}): Promise<void> {
  const cwd = join(tools, spec);
  return installOnce(cwd, async () => {
    await mkdir(cwd, { recursive: true });
    const tarball = await run('npm', ['pack', '--silent', spec], { cwd });
    await run('tar', ['--extract', '--file', tarball, '--strip-components=1', '--no-same-owner'], { cwd });
    await rm(join(cwd, tarball));
    if (withDependencies)
      await run('npm', ['install', '--omit=dev', '--ignore-scripts', '--legacy-peer-deps', '--no-audit'], { cwd });
  });
}

/** The marker is written last, so an interrupted install starts again from nothing. */
export async function installOnce(folder: string, install: () => Promise<unknown>): Promise<void> {
  const marker = join(folder, '.installed');
  if (existsSync(marker)) return;
  await rm(folder, { recursive: true, force: true });
  await install();
  await writeFile(marker, '');
}
