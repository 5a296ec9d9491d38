// Finds the forms and inputs of a screen that take a task's values.
import { holdsWords } from '../../context/language/words.js';
import { groupsOn, type Group } from './inputs.js';
import { isForItem } from './item.js';
import { enough, type Look } from './look.js';
import { place, type Placement } from './placing.js';
import { senderOf, type Sender } from './sending.js';
import { isMeant } from './meant.js';

/** A group, with the values that it takes and the indexes of those that it leaves over. */
export interface Entry extends Group {
  placements: Placement[];
  open: number[];
  sender?: Sender | undefined;
}

/** The groups of this screen that the task may mean, the one that takes most of its values first. */
export function entriesOn(look: Look): Entry[] {
  const { task, work } = look;
  const groups = groupsOn(look);
  // A model, or a reading, knows better than the layout which boxes and lists belong to a form.
  const choices =
    work.given || task.control ? groups.flatMap(({ inputs }) => inputs.filter(({ sort }) => sort !== 'text')) : [];
  return groups
    .map(({ form, inputs }) => ({ form, inputs: [...new Set([...inputs, ...choices])] }))
    .map(({ form, inputs }): Entry => {
      const sender = senderOf(form, look);
      const group = { form: form && sender ? { ...form, submit: sender.button } : form, inputs };
      const isSettled = (at: number): boolean => isPassed(at, look) || at === sender?.at;
      const placements = place(group, look).filter(
        ({ input, at, fit, value }) =>
          // To have come by way of Kim does not put her into the field "To".
          (!isSettled(at) || (value.label !== undefined && fit >= enough && input.sort === 'text' && !input.value)) &&
          (work.given ?? (input.sort === 'text' || task.kind !== 'set' || isForItem(input.widget, look) || !task.item)),
      );
      const isOpen = (at: number): boolean =>
        !placements.some(one => one.at === at) && !work.entered[at] && !work.fields?.[at] && !isSettled(at);
      return { ...group, placements, sender, open: [...task.values.keys()].filter(isOpen) };
    })
    .filter(entry => isMeant(entry, look))
    .sort((a, b) => a.open.length - b.open.length || totalFit(b) - totalFit(a));
}

/** Whether a value names something that the way here has opened: "in the project Website". */
export function isPassed(at: number, look: Look): boolean {
  const { mayBePlace, label, text = '' } = look.task.values[at] ?? {};
  const { task, work } = look;
  // "By Jane Austen" only tells which item.
  const isInRow = task.kind === 'act' && label === undefined && holdsWords(work.listed?.text ?? '', text);
  return isInRow || (Boolean(mayBePlace) && holdsWords(look.about(), text));
}

export function lacksValue(look: Look): boolean {
  const { task, work } = look;
  return task.values.some(
    ({ mayBePlace, text = '' }, at) => !work.entered[at] && !isPassed(at, look) && !(mayBePlace && look.says(text)),
  );
}

export function totalFit({ placements }: Entry): number {
  return placements.reduce((sum, { fit }) => sum + fit, 0);
}
