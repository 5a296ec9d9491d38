// The forms that a search may fill in: one that bars the way into the app, and the app's own search.
import type { Form } from '../../../context/forms/form.js';
import { isSecret, kindOf } from '../../../context/kinds.js';
import { beginning } from '../../form/due.js';
import type { FormOrder } from '../../form/state.js';
import { purposeOf } from '../meant.js';
import { isOnItem, itemOn, nameOfItem } from '../item.js';
import type { Look } from '../look.js';
import { searchedOf } from '../precedents/route.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import type { GoalChoice } from '../state.js';
import { isLoose } from '../../../guide/goal/items.js';
import { soughtNameOf } from './named.js';

/** Beside a form that cannot be left without filling it in. */
const mostOtherControls = 4;

export function formsInTheWay(look: Look): GoalChoice[] {
  const { task, work, context, screen } = look;
  const isListed = itemOn(look) !== undefined || isOnItem(look);
  const isNamed = task.item !== undefined && !isLoose(task.item);
  const hasSearch = context.forms.some(({ purpose }) => purpose === 'search');
  const name =
    work.act || isListed || !hasSearch ? undefined : ((isNamed ? undefined : soughtNameOf(look)) ?? nameOfItem(look));
  return context.forms.flatMap(form => {
    // A sign-up may have the same fields as the sign-in.
    const key = `${form.purpose} ${form.id}`;
    const [field] = form.fields;
    if (look.timesTried(key) > Number(form.purpose === 'sign-in') || !screen.mayFill(form) || !field) return [];
    const begin = (features: GoalChoice['features'], fields: FormOrder['fields'] = []): GoalChoice => ({
      ...beginning(form),
      features,
      isSure: !features.ownSearch,
      order: { fields, isSparing: features.ownSearch ? true : undefined },
      did: [
        { type: 'ruled-out', key },
        { type: 'began-form', role: 'in-the-way', wall: features.login ? form.id : undefined },
      ],
    });
    if (form.purpose === 'search')
      return name === undefined
        ? []
        : begin({ ownSearch: 1, asInTest: searchedOf(look) }, [{ field: field.id, value: name }]);
    if (isLogin(form, look)) return begin({ login: 1, match: Number(form.purpose === 'sign-in') });
    return barsWay(form, look) ? begin({ formInTheWay: 1 }) : [];
  });
}

function isLogin(form: Form, look: Look): boolean {
  const { task, work } = look;
  const purpose = purposeOf(form, look);
  if (task.kind === 'recover' || task.kind === 'sign-up' || (task.kind === 'open' && look.says(task.thing)))
    return false;
  // A site's front page may offer to sign in to one who is signed in.
  if (look.state.isSignedIn && look.state.passedWall === form.id && look.visit?.opener !== undefined) return false;
  if (task.kind === 'sign-in') return purpose === 'sign-up' && look.timesTried('account') > 0;
  // To one who is signed in, a form like a sign-up makes somebody else's account.
  const isOutside = !look.hasControlFor('log-out') && !look.state.isSignedIn;
  if (work.act && !work.steps) return purpose === 'sign-in' && task.kind !== 'sign-out';
  // Deep in an app, a "New account" with nothing to sign in by is a bank's or a ledger's.
  const isWayIn =
    (look.visit?.depth ?? 0) <= 1 ||
    form.fields.some(({ type }) => isSecret(type) || ['email', 'phone'].includes(kindOf(type)));
  return (
    purpose === 'sign-in' ||
    (purpose === 'sign-up' &&
      isOutside &&
      isWayIn &&
      (!look.isPage() || !look.visit?.opener || look.context.reader.read(look.visit.opener).has('actions', 'sign-up')))
  );
}

/** A later page of a sign-up, a code or a lock. A form that saves something is never passed just to get on. */
function barsWay({ submit, fields, purpose }: Form, look: Look): boolean {
  const isBare = look.controls.length <= mostOtherControls + 1;
  const isGate =
    fields.some(({ type }) => isSecret(type) || type === 'otp') ||
    taskWords.proceeding.has(submit?.text.split(' ')[0]) ||
    fields.every(({ type }) => type === 'phone');
  // What a press of the search has opened can be left again.
  const wasSought = (look.visit?.about.length ?? 0) > 0;
  return (
    isBare &&
    isGate &&
    !wasSought &&
    (purpose === 'other' || (purpose !== 'recover' && fields.length === 1)) &&
    !look.work.act
  );
}
