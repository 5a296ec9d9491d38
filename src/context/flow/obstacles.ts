import { isPermissionPackage } from '../../screen/packages.js';
import { idNameOf, type Widget } from '../../screen/screen.js';
import type { Control } from '../forms/form.js';
import { screenWords } from '../language/screen-words.js';
import { isAppBar, isOnScreen } from '../layout.js';
import type { ScreenContext } from '../screen-context.js';
import { controlSaying, pressables } from './dialogs.js';
import { findTicks, type Tick } from './ticks.js';

/** A screen that every new user of the app must go through, and the way past it. */
export interface Passage {
  kind: 'permission' | 'consent' | 'onboarding';
  /** Absent if it is further down. */
  exit: Control | undefined;
  /** Boxes to tick first. */
  ticks: Tick[];
  /** For an introduction that has no button until its last page. */
  pager?: Widget | undefined;
  /** Only a lone button tells what it is, so it may be any page of the app. */
  isGuess?: boolean | undefined;
}

export function findPermission(context: ScreenContext): Passage | undefined {
  const isRequest = (id: string): boolean =>
    /^com\.(?:google\.)?android\.(?:permissioncontroller|packageinstaller):id\/permission_allow/.test(id);
  // The package installer also asks whether to uninstall, so there only the ids count.
  const isSystems = isPermissionPackage(context.screen.packageName);
  if (!isSystems && !context.layout.shown.some(({ resourceId }) => isRequest(resourceId))) return undefined;
  const controls = pressables(context);
  const exit =
    controls.find(({ widget }) => isRequest(widget.resourceId)) ?? controlSaying('accept', controls, context.reader);
  return exit && { kind: 'permission', exit, ticks: [] };
}

export function findPassage(context: ScreenContext): Passage | undefined {
  const controls = pressables(context);
  return findConsent(context, controls) ?? (context.fields.length ? undefined : findOnboarding(context, controls));
}

function findConsent(context: ScreenContext, controls: readonly Control[]): Passage | undefined {
  const { layout, reader, fields, forms } = context;
  const accept = controlSaying(
    'accept',
    controls.filter(
      ({ widget }) =>
        !forms.some(({ submit }) => submit?.widget === widget) ||
        (fields.length === 1 && forms[0]?.purpose === 'search'),
    ),
    reader,
  );
  // A friend request has an "Accept" too.
  const isAboutConsent = (): boolean =>
    layout.captions.slice(0, 200).some(({ text }) => text !== accept?.text && reader.read(text).has('cues', 'consent'));
  if (fields.length) return accept?.text && isAboutConsent() ? { kind: 'consent', exit: accept, ticks: [] } : undefined;

  const exit =
    accept ??
    controlSaying('proceed', controls, reader) ??
    controls.find(({ widget, text }) => !widget.enabled && reader.read(text).has('actions', 'submit'));
  const ticks = findTicks(context).filter(({ widget }) => isOnScreen(widget));
  const required = ticks.filter(({ isRequired, widget }) => isRequired && widget.role !== 'radio');
  // Whatever they say, boxes over a disabled "Continue" are there to be ticked.
  if (exit && !exit.widget.enabled && ticks.length)
    return { kind: 'consent', exit, ticks: [...new Set([...required, ...ticks])] };
  const hasBoxes = layout.shown.some(({ role }) => role === 'checkbox');
  const isAsking = accept
    ? isAboutConsent() || (controls.length <= 2 && hasBoxes)
    : exit
      ? hasBoxes && controls.length <= (required.length || isAboutConsent() ? 4 : 1)
      : required.length > 1 && hasBoxes && controls.length <= 3;
  if (!isAsking) return undefined;
  return { kind: 'consent', exit, ticks: required.length || isAboutConsent() ? required : ticks };
}

function findOnboarding({ layout, reader, app }: ScreenContext, controls: readonly Control[]): Passage | undefined {
  // An app's real screens have more to press, and pages of results have a "Next" too.
  if (controls.length > 6 || layout.captions.length > 14) return undefined;
  // Tabs and a calendar are pagers too, but a page with those has an app bar or a picker.
  const hasBar = controls.filter(({ widget }) => widget.bounds[1] < layout.line * 3).length > 1;
  const isBare = !hasBar && !layout.shown.some(widget => isAppBar(widget) || widget.role === 'picker');
  const pager = isBare ? layout.shown.find(({ role }) => role === 'pager') : undefined;
  const names = [app.activity, ...(isBare ? layout.shown.map(idNameOf) : [])];
  const isNamed = names.some(name => screenWords.introductions.isPartOf(name));
  const isMarked = isNamed || pager !== undefined;
  const skip = controlSaying('skip', controls, reader);
  const proceed = controlSaying('proceed', controls, reader);
  // "Done" under switches saves some settings, and "Next" under a drop-down or a date is a form's.
  const isOnlyWay =
    proceed &&
    (isMarked || !layout.shown.some(({ role }) => ['switch', 'dropdown', 'text-field'].includes(role))) &&
    controls.length <= (isMarked ? 6 : 1) &&
    (isMarked || !reader.read(proceed.text).wordsOutside(({ section }) => section === 'passages').length);
  const exit =
    (skip && (isMarked || proceed || controls.length <= 3) ? skip : undefined) ?? (isOnlyWay ? proceed : undefined);
  if (exit) return { kind: 'onboarding', exit, ticks: [], isGuess: !isMarked && !(skip && proceed) };
  // A gallery has a pager and dots too, but no words.
  const isSwiped = isNamed && pager?.scrollable && !controls.length && layout.captions.length >= 2;
  return isSwiped ? { kind: 'onboarding', exit, ticks: [], pager } : undefined;
}
