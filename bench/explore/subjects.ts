import type { VirtualApp } from '../../src/simulator/app.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import type { Phone } from '../../src/simulator/phone.js';

/** An app to explore, in its first state. It keeps its own record of what was reached, so Fillip's view plays no part. */
export interface Subject {
  app: VirtualApp;
  /** Where it needs more than the virtual phone. */
  phone?: Phone;
  /** The test account, where the app comes with one. */
  account?: Record<string, string> | undefined;
  /** The same account for an explorer that runs alone. */
  login?: Login | undefined;
  locale?: string | undefined;
  screens: () => ReadonlySet<string>;
  close: () => Promise<void>;
}

export interface Login {
  /** For DroidBot's `-script`. */
  script: () => Promise<object>;
  /** For Monkey, which has no script that it could follow. */
  signIn: () => Promise<void>;
  isSignedIn: () => boolean;
}

export interface Entrant {
  kind: 'virtual' | 'web' | 'apk';
  /** A name, or a path. */
  app: string;
}

export async function openSubject({ kind, app }: Entrant): Promise<Subject> {
  if (kind === 'web') return (await import('./web-subject.js')).webSubject(app);
  return kind === 'apk' ? (await import('./apk-subject.js')).apkSubject(app) : virtualSubject(app);
}

export function virtualSubject(name: string): Subject {
  const app = loadApp(name);
  return { app, screens: () => app.state.visited, close: () => Promise.resolve() };
}
