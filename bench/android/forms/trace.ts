import { printable } from '../../../src/cli/output.js';
import type { View } from '../../../src/simulator/view.js';
import type { RigPhone } from '../rig-phone.js';
import { newTexts, type Reading } from './verdict.js';

// The lines in square brackets are what the rig saw from inside the app, between Fillip's own steps.

const crashLines = 5;

/** Its texts and controls. What was typed is left out, so that a screen is told again only when it changes. */
export function describeScreen(views: View[], phone: RigPhone): string {
  const parts = views.flatMap(view => {
    const { id, text, hint, description, className, editable, clickable, checked, error, inputType } = view;
    const words = [editable ? hint : text, description, error && `error: ${error}`].filter(Boolean).join(' / ');
    if (!editable && !clickable) return words ? `"${words.slice(0, 80)}"` : [];
    const kind = className.replace(/.*\./, '') + (editable ? `:0x${(inputType ?? 0).toString(16)}` : '');
    const state = [view.disabled && ' disabled', checked && ' checked'].filter(Boolean).join('');
    return `<${kind}${id ? ` #${id.replace(/.*\//, '')}` : ''}${words ? ` "${words.slice(0, 80)}"` : ''}${state}>`;
  });
  return printable(`     [screen] ${phone.activity.replace(/.*\./, '')}: ${parts.join(' ')}`);
}

export function describeChange(before: Reading, after: Reading, phone: RigPhone): string[] {
  if (after.hasCrashed) return describeCrash(phone);
  const said = after.form === before.form ? newTexts(before, after) : [];
  return said.length ? [printable(`     [said] ${said.join(' | ').slice(0, 300)}`)] : [];
}

/** The top of the app's latest stack trace, and of each of its causes. */
export function describeCrash({ logcat, app }: RigPhone): string[] {
  const log = logcat.entries.filter(({ buffer }) => buffer === 'crash').flatMap(({ message }) => message.split('\n'));
  const start = log.findLastIndex(line => line.startsWith(`Process: ${app.packageName},`));
  const trace = start < 0 ? [] : log.slice(start + 1);
  return trace
    .filter(
      (_, at) => at < crashLines || trace.slice(at - crashLines + 1, at + 1).some(line => line.startsWith('Caused')),
    )
    .map(line => `     [crash] ${printable(line.trim())}`);
}
