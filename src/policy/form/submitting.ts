import { findNotices } from '../../context/flow/notices.js';
import { isOnScreen } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { digest } from '../../support/hash.js';
import { tapOn } from '../action.js';
import { noticeKeyOf, type Look } from './look.js';
import { bringIntoReach } from './reaching.js';
import type { FormChoice } from './state.js';

/** The next move towards sending a form that is filled in. Undefined if it has neither a button nor a field for Enter. */
export function submitChoice(look: Look): FormChoice | undefined {
  const { run, view, context, screen } = look;
  const { submit } = view;
  const features = { submit: 1 };
  if (submit?.widget.enabled === false)
    return {
      action: { type: 'wait' },
      reason: `"${submit.text}" is still disabled`,
      features,
      did: [{ type: 'waited' }],
    };
  const scroll = submit && bringIntoReach(look, submit.widget, submit.text);
  if (scroll) return scroll;

  const button = submit && isOnScreen(submit.widget) ? submit : undefined;
  const did = [{ type: 'submitted', button: button?.text, at: screen.now, said: saidOn(context) } as const];
  if (button) return { action: tapOn(button), reason: `submits the ${run.name} form`, features, did };
  const last = view.shown.findLast(({ tracked, field }) => tracked.control === 'text' && isOnScreen(field.widget));
  if (!last) return undefined;
  const { id, label } = last.tracked.facts;
  if (last.field.widget.focused || (['typed', 'focused'].includes(run.last.type) && run.field === id))
    return { action: { type: 'enter' }, reason: `submits the ${run.name} form, which has no button`, features, did };
  const action = tapOn({ widget: last.field.widget, text: label });
  return { action, reason: 'Enter needs the focus in a field', features, did: [{ type: 'focused', field: id }] };
}

/** Changes with any message, and with the field that has the focus. */
export function saidOn(context: ScreenContext): string {
  const texts = findNotices(context.layout).map(notice => noticeKeyOf(notice, context));
  return digest(
    texts,
    context.layout.inputs.findIndex(({ focused }) => focused),
  );
}
