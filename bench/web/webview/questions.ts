import type { Dayjs } from 'dayjs';
import type { Dialog } from 'playwright-core';
import { dayOf } from '../../../src/simulator/data-app/dates.js';
import { button, Window, type Column } from '../../../src/simulator/data-app/layout.js';
import { DatePicker, optionsWindow } from '../../../src/simulator/data-app/popups.js';
import type { Dialogs, Question } from './dialogs.js';
import { chooseOptions, chooseTime } from './page-scripts.js';

interface Option {
  label: string;
  selected: boolean;
  disabled: boolean;
}

/** What the page says about the control that was tapped. */
export type PickerRequest =
  | { type: 'select-one' | 'select-multiple'; options: Option[] }
  | { type: 'date' | 'datetime-local' | 'month' | 'time' | 'week'; time?: number };

const words = { ok: 'OK', cancel: 'Cancel', error: 'Error' };

/** Shows an `alert`, `confirm` or `prompt`, and passes the answer on. */
export async function answerScriptDialog(dialogs: Dialogs, dialog: Dialog, origin: string): Promise<void> {
  // Asking would stall the rig's own navigation.
  if (dialog.type() === 'beforeunload') return dialog.accept();
  const accepted = await dialogs.ask<true>(
    close =>
      new Window({
        kind: 'dialog',
        title: `The page at "${origin}" says:`,
        fill: column => {
          column.text(dialog.message(), { id: 'android:id/message' });
          column.space();
          addButtons(column, () => close(true), dialog.type() === 'alert' ? undefined : close);
        },
      }),
  );
  await (accepted ? dialog.accept(dialog.defaultValue()) : dialog.dismiss());
}

/** Shows a control's picker. Resolves to the script that enters the choice, or to nothing if it was cancelled. */
export async function pick(dialogs: Dialogs, request: PickerRequest, now: Date): Promise<string | undefined> {
  if ('options' in request) {
    const indexes = await dialogs.ask(whichOptions(request.options, request.type === 'select-multiple'));
    return indexes && chooseOptions(indexes);
  }
  const before = new Date(request.time ?? now);
  let time: Dayjs | undefined = dayOf(before);
  if (request.type !== 'time') time = await dialogs.ask(whichDay(time));
  if (request.type.includes('time')) {
    time &&= await dialogs.ask(whichPart(time.hour(before.getUTCHours()), 'hour'));
    time &&= await dialogs.ask(whichPart(time.minute(before.getUTCMinutes()), 'minute'));
  }
  return time && chooseTime(time.valueOf());
}

/** Unlike the simulator's list, this has disabled options, options with the same label, and multiple choice. */
function whichOptions(options: readonly Option[], multiple: boolean): Question<number[]> {
  const chosen = new Set(options.flatMap(({ selected }, index) => (selected ? [index] : [])));
  const toggle = (index: number): unknown => chosen.delete(index) || chosen.add(index);
  return close =>
    new Window({
      kind: 'dialog',
      title: '',
      fill: column => {
        column.group({ className: 'android.widget.ListView' }, list => {
          for (const [index, { label, disabled }] of options.entries())
            list.add(126, {
              className: 'android.widget.CheckedTextView',
              id: 'android:id/text1',
              text: label,
              disabled,
              checkable: true,
              checked: chosen.has(index),
              clickable: true,
              onTap: () => (multiple ? toggle(index) : close([index])),
            });
        });
        if (multiple) addButtons(column, () => close([...chosen]), close);
      },
    });
}

function whichDay(selected: Dayjs): Question<Dayjs> {
  return close => new DatePicker(selected, words, close).window;
}

function whichPart(time: Dayjs, unit: 'hour' | 'minute'): Question<Dayjs> {
  const label = (value: number): string => time.set(unit, value).format(unit === 'hour' ? 'HH:00' : 'HH:mm');
  const labels = Array.from({ length: unit === 'hour' ? 24 : 60 }, (_, value) => label(value));
  return close => optionsWindow(labels, label(time.get(unit)), chosen => close(time.set(unit, labels.indexOf(chosen))));
}

function addButtons(column: Column, accept: () => void, cancel?: () => void): void {
  column.row(132, [
    undefined,
    cancel && button(words.cancel, 'android:id/button2', cancel),
    button(words.ok, 'android:id/button1', accept),
  ]);
}
