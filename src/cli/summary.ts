import type { Summary } from '../client/types.js';
import { counted } from '../support/text.js';
import { printable } from './output.js';

export function statusLine({ screens, forms, crashes, actions }: Summary): string {
  return [
    counted(screens.length, 'screen'),
    `${counted(forms.filter(({ result }) => result === 'accepted').length, 'form')} passed`,
    counted(crashes.length, 'crash', 'crashes'),
    `${counted(actions.explorer + actions.fillip, 'action')} (${actions.fillip} by Fillip)`,
  ].join(', ');
}

export function formatSummary({
  screens,
  activities,
  forms,
  crashes,
  heldBack,
  effects,
  actions,
  model,
}: Summary): string {
  const passed = forms.filter(({ result }) => result === 'accepted');
  const stuck = forms.filter(({ result, isHeld }) => (result === 'given-up' || result === 'rejected') && !isHeld);
  const names = (list: string[]): string => {
    const distinct = [...new Set(list.filter(Boolean))];
    const more = distinct.length > 12 ? `, and ${distinct.length - 12} more` : '';
    return distinct.length ? `: ${distinct.slice(0, 12).join(', ')}${more}` : '';
  };
  return [
    `Actions     ${actions.explorer} by the explorer, ${actions.fillip} by Fillip`,
    `Screens     ${screens.length}${names(screens.map(({ title }) => title))}`,
    `Activities  ${activities.length}${names(activities.map(name => name.replace(/.*\./, '')))}`,
    `Passed      ${counted(passed.length, 'form')}${names(passed.map(({ name }) => name))}`,
    `Stuck       ${counted(stuck.length, 'form')}`,
    ...stuck.flatMap(({ name, why, remedy }) => [
      `  ${name}: ${why}`,
      ...(remedy && !why.includes(remedy) ? [`    set ${remedy}`] : []),
    ]),
    ...formatGuarding({ heldBack, effects }),
    `Crashes     ${crashes.length}`,
    ...crashes.map(({ text, count, step }) => `  ${text.split('\n')[0] ?? ''} (${count}×, first at step ${step})`),
    `Model       ${model.calls ? `${counted(model.calls, 'call')}, ${counted(model.tokens, 'token')}` : 'not used'}`,
  ]
    .map(printable)
    .join('\n');
}

export type Guarding = Pick<Summary, 'heldBack' | 'effects'>;

const mostListed = 12;

/** What the guard held back, by the setting that would allow it, and what the run has left behind. */
export function formatGuarding({ heldBack, effects }: Guarding): string[] {
  const listed = (lines: string[]): string[] =>
    lines.length > mostListed ? [...lines.slice(0, mostListed), `  and ${lines.length - mostListed} more`] : lines;
  const remedies = [...new Set(heldBack.map(({ remedy }) => remedy))];
  return [
    `Held back   ${heldBack.length || 'nothing'}`,
    ...remedies.flatMap(remedy => [
      ...listed(
        heldBack.filter(hold => hold.remedy === remedy).map(({ screen, why }) => `  ${screen && `${screen}: `}${why}`),
      ),
      ...(remedy ? [`    set ${remedy}`] : []),
    ]),
    `Effects     ${effects.reduce((sum, { count }) => sum + count, 0) || 'none that Fillip knows of'}`,
    ...listed(
      effects.map(
        ({ kind, what, count }) =>
          `  ${effectNames[kind] ?? `allowed ${kind}`}: ${what}${count > 1 ? ` (${count}×)` : ''}`,
      ),
    ),
  ];
}

const effectNames: Partial<Record<Summary['effects'][number]['kind'], string>> = {
  account: 'account made',
  item: 'item added',
  mail: 'mail or SMS caused',
};
