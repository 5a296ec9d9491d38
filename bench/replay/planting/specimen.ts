import type { Entrant, Subject } from '../../explore/subjects.js';

/** One bug at one place in an app. It is chosen by the app's own workings, with no look at any test. */
export interface PlantedBug {
  kind: 'dropped write' | 'wrong item' | 'empty result' | 'failure message';
  where: string;
  /** On a web app: where the server sent the browser after it had taken the write. */
  location?: string;
  /** Why the write is of no function that a user has used. */
  aside?: 'at start-up' | undefined;
}

/** An app in which bugs can be planted. */
export interface Specimen {
  subject: Subject;
  /** The bugs that could be planted in what the app has done since the last call. */
  takeSites(): PlantedBug[];
  /** Absent where the app has the phone's clock, which is Fillip's. */
  setClockAhead?(aheadMs: number): Promise<void>;
  /** One at a time. With none, the app is sound again. */
  plant(bug: PlantedBug | undefined): void | Promise<void>;
}

export function isSameBug(one: PlantedBug, other: PlantedBug): boolean {
  return one.kind === other.kind && one.where === other.where;
}

/** An APK has a phone of its own, and its timers run by `now`. */
export async function openSpecimen({ kind, app }: Entrant, now: () => number): Promise<Specimen> {
  if (kind === 'web') return (await import('./web.js')).webSpecimen(app);
  if (kind === 'apk') return (await import('./apk.js')).apkSpecimen(app, now);
  return (await import('./virtual.js')).virtualSpecimen(app);
}
