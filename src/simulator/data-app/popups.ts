import type { Dayjs } from 'dayjs';
import { button, Window, type Column, type NodeProperties } from './layout.js';
import type { Definition } from './schema.js';

type Words = Definition['words'];

export const permissionPackage = 'com.android.permissioncontroller';

/** An error as a dialog, or as a page that only BACK leaves. */
export function errorWindow(kind: 'dialog' | 'page', message: string, words: Words, close: () => void): Window {
  return new Window({
    kind,
    title: words.error,
    fill: column => {
      column.text(message, { id: 'android:id/message' });
      column.space();
      if (kind === 'dialog') column.row(132, [undefined, undefined, button(words.ok, 'android:id/button1', close)]);
    },
  });
}

export function optionsWindow(options: readonly string[], current: string, pick: (option: string) => void): Window {
  return new Window({ kind: 'dialog', title: '', fill: column => listOptions(column, options, current, pick) });
}

export function permissionWindow(question: string, answer: (text: string) => void): Window {
  const id = (name: string): string => `${permissionPackage}:id/${name}`;
  const answers = { permission_allow_button: 'Allow', permission_deny_button: 'Don’t allow' };
  return new Window({
    kind: 'dialog',
    title: '',
    fill: column =>
      column.group({ className: 'android.widget.LinearLayout', id: id('grant_dialog') }, dialog => {
        dialog.text(question, { id: id('permission_message') });
        dialog.space();
        for (const [name, text] of Object.entries(answers))
          dialog.add(
            147,
            button(text, id(name), () => answer(text)),
          );
      }),
  });
}

/** The platform's calendar dialog, with its ids. It closes with a date on OK and with none on Cancel. */
export class DatePicker {
  readonly window = new Window({ kind: 'dialog', title: '', fill: column => this.fill(column) });
  private month: Dayjs;
  private choosingYear = false;

  constructor(
    private selected: Dayjs,
    private readonly words: Words,
    private readonly close: (date?: Dayjs) => void,
    private readonly latest?: Dayjs,
  ) {
    this.month = selected.startOf('month');
  }

  private fill(column: Column): void {
    column.group({ className: 'android.widget.DatePicker', id: 'android:id/datePicker' }, picker => {
      const onTap = (): boolean => (this.choosingYear = true);
      picker.text(this.selected.format('YYYY'), { id: 'android:id/date_picker_header_year', clickable: true, onTap });
      picker.text(this.selected.format('ddd, MMM D'), { id: 'android:id/date_picker_header_date' });
      if (this.choosingYear) this.fillYears(picker);
      else this.fillMonth(picker);
    });
    const cancel = button(this.words.cancel, 'android:id/button2', () => this.close());
    column.row(132, [undefined, cancel, button(this.words.ok, 'android:id/button1', () => this.close(this.selected))]);
  }

  private fillYears(column: Column): void {
    const years = Array.from({ length: 111 }, (_, index) => String(this.selected.year() + 10 - index));
    listOptions(column, years, this.selected.format('YYYY'), year => {
      this.selected = this.selected.year(Number(year));
      this.month = this.selected.startOf('month');
      this.choosingYear = false;
    });
  }

  private fillMonth(column: Column): void {
    const arrow = (name: string, description: string, months: number): NodeProperties => ({
      className: 'android.widget.ImageButton',
      id: `android:id/${name}`,
      description,
      clickable: true,
      onTap: () => (this.month = this.month.add(months, 'month')),
    });
    column.row(126, [arrow('prev', 'Previous month', -1), ...Array<undefined>(5), arrow('next', 'Next month', 1)]);
    column.group({ className: 'android.view.View', id: 'android:id/month_view' }, grid => {
      const days = Array.from({ length: 42 }, (_, index) =>
        this.dayCell(this.month.add(index - this.month.day(), 'day')),
      );
      while (days.length) grid.row(110, days.splice(0, 7));
    });
  }

  private dayCell(day: Dayjs): NodeProperties | undefined {
    if (day.month() !== this.month.month()) return undefined;
    return {
      className: 'android.view.View',
      text: day.format('D'),
      description: day.format('DD MMMM YYYY'),
      checked: day.isSame(this.selected),
      disabled: this.latest?.isBefore(day) ?? false,
      clickable: true,
      onTap: () => (this.selected = day),
    };
  }
}

function listOptions(
  column: Column,
  options: readonly string[],
  current: string,
  pick: (option: string) => void,
): void {
  column.group({ className: 'android.widget.ListView' }, list => {
    for (const text of options)
      list.add(126, {
        className: 'android.widget.CheckedTextView',
        id: 'android:id/text1',
        text,
        checkable: true,
        checked: text === current,
        clickable: true,
        onTap: () => pick(text),
      });
  });
}
