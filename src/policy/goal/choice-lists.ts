// Tells a dialog whose plain rows are the choices of a setting from one that is a menu.
import { holdsWords } from '../../context/language/words.js';
import { rowOf } from '../../context/selectors/generate.js';
import type { Control, Look } from './look.js';

/** The row that has opened it shows one of them: "Map style: Standard". */
export function choiceListOn({ controls, dialog, visit }: Look): Control[] {
  const rows = dialog()?.texts.length ? controls.filter(({ widget }) => rowOf(widget)) : [];
  const shown = visit?.openerShows ?? '';
  return rows.some(({ caption }) => caption !== shown && holdsWords(shown, caption)) ? rows : [];
}
