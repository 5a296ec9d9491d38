import { clausesOf, type Clause } from '../guide/abstraction/clauses.js';
import { conceptsOf } from '../guide/lexical/lexical.js';
import { changesSignIn, isNegated, riskNamedBy, type Harm } from './harm/harm.js';
import { concepts, type Concept } from './reading/lexicon.js';
import { Wording } from './reading/wording.js';
import type { Risk } from './risks.js';

/** What tells one act of a risk from another: a goal to change the password allows no change of e-mail. */
const subjects: Partial<Record<Risk, Concept[]>> = {
  'change-account': ['password', 'contact', 'security', 'devices'],
  send: ['support', 'review', 'invitation', 'post'],
};

/** Whether a goal itself asks for this very act. Paying, calling and deleting the account it cannot ask for. */
export function isAskedBy(goal: string, harm: Harm, language: string): boolean {
  return clausesOf(goal).some(clause => {
    const said = wordingOf(clause);
    return !isNegated(said) && risksAskedBy(said).includes(harm.risk) && isSameAct(said, clause, harm, language);
  });
}

/** Whether a goal speaks of a box that Fillip would otherwise leave alone. */
export function mentionsOption(goal: string, label: Wording): boolean {
  const own = conceptsOf(label.text);
  return clausesOf(goal).some(({ verb, rest }) => {
    const said = new Wording(`${verb} ${rest}`, 'en');
    return !said.has('not') && said.has('optional') && conceptsOf(said.text).some(concept => own.includes(concept));
  });
}

/** A note called "Delete old files" asks for no deletion. */
function wordingOf({ verb, rest, name, values }: Clause): Wording {
  const given = [name ?? [], values.map(({ text }) => text)].flat().filter(Boolean);
  return new Wording(`${verb} ${given.reduce((left, text) => left.replace(text, ' '), rest)}`, 'en');
}

function risksAskedBy(said: Wording): Risk[] {
  const named = riskNamedBy(said);
  if (named === 'log-out' || named === 'delete' || named === 'send' || named === 'change-account') return [named];
  if (named ?? said.has('browse', 'search')) return [];
  if (changesSignIn(said) || said.joins(['new', 'switch'], ['password', 'contact']) || said.has('recover'))
    return ['change-account'];
  return said.has('support', 'review', 'invitation', 'post', 'message') ? ['send'] : [];
}

function isSameAct(said: Wording, { object, refersBack }: Clause, { risk, evidence }: Harm, language: string): boolean {
  if (risk === 'delete') {
    if (evidence.has('all', 'plan') && !said.has('all', 'plan')) return false;
    // Only English can be compared with the goal.
    if (refersBack || !object || language !== 'en') return true;
    const named = evidence.wordsBeside(...concepts.filter(concept => !['data', 'post', 'order'].includes(concept)));
    const asked = conceptsOf(said.text);
    return evidence.isQuestion || !named.length || conceptsOf(named.join(' ')).some(thing => asked.includes(thing));
  }
  const [asked, found] = [said, evidence].map(text => subjects[risk]?.filter(subject => text.has(subject)) ?? []);
  return !asked?.length || !found?.length || asked.some(subject => found.includes(subject));
}
