import type { Command } from 'commander';
import { reportOf } from '../../daemon/inspector/report.js';
import type { SessionSummary, Store } from '../../store/store.js';
import { writeUserFile } from '../../support/files.js';
import { counted } from '../../support/text.js';
import { printable, printResult } from '../output.js';
import { findSession, withStore } from '../stored-sessions.js';

export function report(prefix: string, { out }: { out?: string }, command: Command): void {
  const file = withStore(command, store => writeReport(store, findSession(store, prefix), out));
  printResult(command, { file }, () => printable(file));
}

/** Returns the path of the file. */
export function writeReport(store: Store, session: SessionSummary, path = `fillip-${session.id}.html`): string {
  const { html, leftOut } = reportOf(store, session);
  writeUserFile(path, html);
  if (leftOut.wireframes || leftOut.screenshots)
    console.error(
      `To keep the report small, it lacks ${counted(leftOut.wireframes, 'wireframe')} and ` +
        `${counted(leftOut.screenshots, 'screenshot')}. The inspector of \`fillip serve\` shows them all.`,
    );
  return path;
}
