import { idNameOf } from '../../screen/screen.js';
import type { ScreenContext } from '../screen-context.js';

/** Android's own calendar or Material's. The ids are in frameworks/base, core/res/res/layout/date_picker_*material.xml. */
export function isDatePicker({ layout }: ScreenContext): boolean {
  return layout.shown.some(widget => /^(?:date_picker_header|month_view|mtrl_calendar)/.test(idNameOf(widget)));
}
