import { promptsOf, type Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import { isLogOut } from './account.js';
import { deletes } from './harm.js';

/** It is weighed before `pay`, since a subscription's price is shown as it is cancelled too. */
export function cancellationIn(section: Section): Wording | undefined {
  return isLogOut(section) ? undefined : section.headlines.find(text => willDelete(text) && !text.has('charge'));
}

export function deletionIn(section: Section): Wording | undefined {
  // On a page, "remove" is as likely to be a step of a recipe.
  const isPlain = (text: Wording): boolean => section.isDialog || text.has('delete', 'cancel', 'data', 'all', 'final');
  const asksForKey = section.headlines.some(text => text.has('security', 'password'));
  const warnings = section.statements.filter(text =>
    section.fields.length ? asksForKey && text.has('data') : text.has('final'),
  );
  // A ticked "Delete" marks what the button is to remove.
  const marks = section.isLongForm ? section.chosen.filter(text => text.length <= 4 && text.isAbout('delete')) : [];
  const labels = section.fields.map(({ label }) => label);
  return [...promptsOf(section).filter(isPlain), ...warnings, ...marks, ...labels].find(willDelete);
}

/** "This cannot be undone", with no word for what. Losing what was only just typed does not count. */
export function warningIn(section: Section, caption: Wording): Wording | undefined {
  const { statements, fields } = section;
  const isConfirmation = !fields.length && caption.has('confirm');
  const warning = (isConfirmation ? statements : promptsOf(section)).find(text => text.has('final'));
  return statements.some(text => text.has('unsaved')) && !warning?.has('all') ? undefined : warning;
}

/** "Restore 3 deleted notes?" does not. */
function willDelete(text: Wording): boolean {
  return deletes(text) && !(text.isAbout('save') && text.joins(['save'], ['done'], 1));
}
