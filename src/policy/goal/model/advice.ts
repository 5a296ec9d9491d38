// Takes a model's advice: a move, which the guard must allow, and evidence, which must be there.
import { rowOf } from '../../../context/selectors/generate.js';
import { isSecretField } from '../../../guide/abstraction/reduce.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import type { Value } from '../../../guide/goal/task.js';
import { anyValue, type Advice } from '../../../prompts/step-prompt.js';
import { isWithin } from '../../../screen/screen.js';
import { holdsReference } from '../../../support/references.js';
import { targetOf, type Action } from '../../action.js';
import { givenUp, unconfirmed } from '../ending.js';
import { enteringChoices } from '../entering.js';
import { Look, type Control } from '../look.js';
import { endChoice, moveOf, reaching, scrollDown } from '../moves.js';
import { withProgress, withTaskMet } from '../progress.js';
import { formsInTheWay } from '../search/forms.js';
import type { Advised, GoalChoice, GoalScreen, GoalState } from '../state.js';
import { checked } from './proof.js';
import { listedOn } from './question.js';
import { together } from '../evidence/evidence.js';

/** Takes in the evidence that holds, and keeps the move for as long as it takes to make. */
export function withAdvice(
  before: GoalState,
  screen: GoalScreen,
  advice: Advice,
  secrets: ReadonlyMap<string, string>,
): GoalState {
  const first = new Look(before, screen);
  const listed = listedOn(first);
  let state = before;
  while (state.phase.name !== 'over') {
    const [task, look] = [state.met.length + 1, new Look(state, screen)];
    const results = advice.met.flatMap(proof => (proof.task === task ? checked(proof, first, look) : []));
    const fault = results.find(result => typeof result === 'string');
    if (fault) return { ...state, history: [...(state.history ?? []), `task ${task} is not proved: ${fault}`] };
    const all = results.filter(result => typeof result !== 'string');
    if (!all.length) break;
    state = withTaskMet(state, together(all));
  }
  if (state !== before && state.phase.name !== 'over') state = withProgress(state, screen, state.checks);
  const values = Object.entries(advice.values).flatMap(([number, text]): Value | [] => {
    const { input } = listed[Number(number) - 1] ?? {};
    const turn = input?.sort !== 'tick' ? undefined : taskWords.off.has(text) ? 'off' : 'on';
    // A model never sees a secret. The goal's own goes only into a field for one, and the user's are typed as ever.
    const isMasked = holdsReference(text) || /^\*{3,}$/.test(text) || text === anyValue;
    const secret = input?.widget.password
      ? (secrets.get(text) ?? first.task.values.findLast(({ label }) => isSecretField({ label }))?.text)
      : undefined;
    return input ? { label: input.names[0], text: isMasked ? secret : text, turn, input: input.key } : [];
  });
  const { control, input } = listed[(advice.on ?? 0) - 1] ?? {};
  if (!advice.do) return state;
  const key = (control ?? input)?.key;
  const twins = first.controls.filter(other => other.key === key);
  const row = control && twins.length > 1 ? rowNameOf(control, first) : undefined;
  const advised: Advised = { do: advice.do, key, nth: control && twins.indexOf(control), row };
  if (advice.do !== 'fill' || !values.length) return { ...state, advised };
  return {
    ...state,
    advised,
    work: { ...state.work, given: values, sendBy: control?.key, entered: {}, fields: {}, isAdvised: true },
  };
}

/** The candidate for the model's move. `others` are the rules' own, of which one may be that move. */
export function advisedChoices(look: Look, others: readonly GoalChoice[]): GoalChoice[] {
  const { state, work, task } = look;
  const { advised } = state;
  if (!advised) return [];
  const as = (choices: readonly (GoalChoice | undefined)[]): GoalChoice[] =>
    choices.flatMap(choice => (choice ? { ...choice, features: { unlikely: 1 }, isAdvised: true } : [])).slice(0, 1);
  const done = (choice: GoalChoice | undefined): GoalChoice | undefined =>
    choice && { ...choice, did: [...choice.did, { type: 'followed-advice' }] };
  switch (advised.do) {
    case 'stop':
      return as([
        endChoice(
          (work.act?.saves ?? state.wasDoubted)
            ? unconfirmed(task)
            : givenUp(work.barred ?? 'the model finds no way to do it', state),
        ),
      ]);
    case 'back':
      return as([
        done({
          action: { type: 'back' },
          reason: 'goes back',
          features: {},
          did: [moveOf(`back ${look.visit?.view ?? ''}`, [], look)],
        }),
      ]);
    case 'scroll':
      return as([done(scrollDown(look, true))]);
    case 'fill':
      return as(
        (work.given ? enteringChoices(look) : [...enteringChoices(look), ...formsInTheWay(look)]).map(one =>
          one.form ? done(one) : one,
        ),
      );
    default:
  }
  const control = look.controls.filter(({ key }) => key === advised.key)[advised.nth ?? -1];
  const input = listedOn(look).find(one => one.input && one.input.key === advised.key)?.input;
  const target =
    control ?? (input && { widget: input.widget, description: {}, caption: input.names[0] ?? '', key: input.key });
  if (!target || (control && look.snapshot.forbiddenBy(control))) return [];
  const swipes = reaching(target, look);
  if (swipes) return as(swipes);
  const type = advised.do === 'hold' ? 'long-tap' : advised.do === 'open' ? 'tap' : advised.do;
  const same = others.find(
    other => other.target?.widget === target.widget && other.action.type === type && !other.form,
  );
  if (same?.features.acts ?? same?.features.confirms) return as([done(same)]);
  const { caption, key, widget } = target;
  const aim = targetOf(widget, caption);
  const action: Action = type === 'swipe' ? { type, direction: 'left', target: aim } : { type, target: aim };
  // If the model or the rules think that it may change something, only the model can say what shows that.
  const act = { type: 'acted', act: look.actOf(caption, key, work.isUnsaved), isAdvised: true } as const;
  const own = { action, reason: `does ${look.nameOfTask()}`, features: {}, target, isOwn: true };
  const isMere = same !== undefined && (advised.do !== 'tap' || same.did.some(({ type }) => type === 'entered'));
  return as([done(isMere ? same : { ...own, did: [moveOf(key, [caption], look), act] })]);
}

/** A move as a model is told of it later. */
export function historyOf({ action, form, order, did, options }: GoalChoice, { advised }: GoalState): string[] {
  if (did.some(event => event.type === 'read-list' || (event.type === 'opened-list' && event.value === undefined)))
    return [];
  if (options) return [`the list has only "${options.join('", "')}"`];
  if (form) {
    const labelOf = (id: string): string => form.fields.find(field => field.id === id)?.label ?? '';
    const values = (order?.fields ?? []).map(({ field, value }) => `"${labelOf(field)}" = "${value ?? anyValue}"`);
    return [
      values.length
        ? `fill ${values.join(', ')}`
        : `fill the ${form.purpose === 'other' ? '' : `${form.purpose} `}form`,
    ];
  }
  if (
    action.type === 'wait' ||
    action.type === 'none' ||
    (action.type === 'swipe' && !did.some(({ type }) => type === 'moved'))
  )
    return [];
  const gesture =
    action.type === 'long-tap' ? 'hold' : advised?.do === 'scroll' || advised?.do === 'open' ? advised.do : action.type;
  const row = advised?.row ? ` of "${advised.row}"` : '';
  return ['target' in action && action.target.label ? `${gesture} "${action.target.label}"${row}` : gesture];
}

/** A model has no memory, and would give the same advice again. */
export function withAdviceRefused(state: GoalState): GoalState {
  if (!state.advised) return state;
  const history = [...(state.history ?? []), `your ${state.advised.do} could not be done; try it in single taps`];
  return { ...state, history, advised: undefined, work: { ...state.work, given: undefined } };
}

function rowNameOf({ widget }: Control, { texts }: Look): string | undefined {
  const row = rowOf(widget);
  return texts.find(one => row && isWithin(one.widget, row))?.text;
}
