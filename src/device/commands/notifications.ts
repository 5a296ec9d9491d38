import type { Notification } from '../device.js';
import type { Shell } from './shell.js';

/** Oldest first. */
export async function notifications(shell: Shell, signal: AbortSignal): Promise<Notification[]> {
  const dump = await shell.read(['dumpsys', 'notification', '--noredact'], signal);
  const clockAhead = await clockOffset(shell, signal);
  return parseNotifications(dump).map(posted => ({ ...posted, postedAt: posted.postedAt - clockAhead }));
}

/** An emulator that was restored from a snapshot may be days behind. */
async function clockOffset(shell: Shell, signal: AbortSignal): Promise<number> {
  // An older `date` does not know %N. The middle of the second is then the best guess.
  const [, seconds, fraction = '500'] = /^(\d+)(?:\.(\d{3}))?/.exec(await shell.read(['date', '+%s.%N'], signal)) ?? [];
  return seconds ? Number(seconds + fraction) - Date.now() : 0;
}

/** With times by the device's clock. */
export function parseNotifications(dump: string): Notification[] {
  // Snoozed and dismissed ones follow under headings of their own.
  const [shown = ''] = dump.split(/^ {2}(?:Snoozed notifications|Enqueued Notification List|mArchive)/m);
  return shown
    .split(/^[ \t]*NotificationRecord\(/m)
    .slice(1)
    .map(record => ({
      packageName: /\bpkg=([\w.]+)/.exec(record)?.[1] ?? '',
      title: extra(record, 'title'),
      text: extra(record, 'bigText') || extra(record, 'text'),
      postedAt: timeOf(record),
    }))
    .filter(({ title, text }) => title || text)
    .sort((a, b) => a.postedAt - b.postedAt);
}

/** A value may hold brackets and line breaks, so it ends only where the next key or the block's brace follows. */
function extra(record: string, key: string): string {
  const pattern = `^[ \\t]*android\\.${key}=\\w+ \\(([^]*?)\\)(?=[ \\t\\r]*\\n\\s*(?:[\\w.]+=|\\})|\\s*(?![^]))`;
  return new RegExp(pattern, 'm').exec(record)?.[1] ?? '';
}

/** A second message from the same sender updates the first one's record. */
function timeOf(record: string): number {
  const times = ['mUpdateTimeMs', 'mCreationTimeMs', 'when'].map(key => new RegExp(`\\b${key}=(\\d+)`).exec(record));
  return times.map(match => Number(match?.[1])).find(Boolean) ?? 0;
}
