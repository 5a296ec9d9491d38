// A field may look editable and take no text. It is then filled from a picker, which opens from it or from a button in it.
import type { Field } from '../../context/fields/field.js';
import { findDialog } from '../../context/flow/dialogs.js';
import type { Layout } from '../../context/layout.js';
import { isTemporal } from '../../fill/constraints/calendar.js';
import { centreOf, containsPoint } from '../../screen/bounds.js';
import type { Widget } from '../../screen/screen.js';
import type { FormRun, TrackedField } from '../state.js';
import type { Turn } from '../turn.js';
import type { FormView } from './view.js';

/** A date is so often picked that one refusal is proof enough. For any other field, typing must be known to work. */
export function noteTextRefused(tracked: TrackedField, { fields }: FormRun): void {
  const isProved = isTemporal(tracked.facts.type) || (tracked.tries > 1 && fields.some(({ hasLanded }) => hasLanded));
  if (isProved && !tracked.isHidden && !tracked.box) makeChooser(tracked, 0);
}

/** The tap that was to focus the field has brought up a dialog in the form's place. */
export function notePickerOpened({ setting: { context } }: Turn, run: FormRun, { sightings }: FormView): void {
  const tracked = run.last === 'type' ? run.fields.find(({ facts }) => facts.id === run.field) : undefined;
  const mayPick = tracked && (tracked.isReadOnly ?? isTemporal(tracked.facts.type));
  if (!mayPick || sightings.length || !findDialog(context)) return;
  makeChooser(tracked, 1);
  tracked.status = 'typed';
  run.last = 'open';
}

/** The button at its end first, and the field itself if that has opened nothing. */
export function openerOf({ isReadOnly, tries }: TrackedField, { widget }: Field, { shown }: Layout): Widget {
  const isAtEnd = ({ clickable, bounds }: Widget): boolean =>
    clickable && bounds[0] > centreOf(widget.bounds)[0] && containsPoint(widget.bounds, centreOf(bounds));
  return (isReadOnly && tries === 1 && shown.find(isAtEnd)) || widget;
}

function makeChooser(tracked: TrackedField, tries: number): void {
  Object.assign(tracked, { control: 'chooser', isReadOnly: true, tries });
}
