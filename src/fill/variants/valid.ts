import { kindOf } from '../../context/kinds.js';
import { capitalised } from '../../support/text.js';
import { isoDate, isTimeFormat, parseMoment } from '../constraints/calendar.js';
import { boundsNumber, numberIn } from '../constraints/check.js';
import { isNumber, type ByType } from './kind-rules.js';
import { writeNumber } from './limits.js';
import type { Probe, Subject } from './subject.js';

const draws = 60;
const list = (words: string): string[] => words.split(', ');
const topics = list(
  'kitchen, holiday, budget, concert, library, garden, wedding, office, fitness, recipe, school, museum, camping, ' +
    'birthday, football, bicycle, weather, coffee, history, photo',
);
const things = list('plan, notes, ideas, checklist, review, schedule, diary, costs');
const sentences = list(
  'Could we move the {} to Friday?, The {} went better than I had hoped., Please send me the {} when it is ready., ' +
    'I have two questions about the {}., Thanks for the {}!, Nothing in the {} has changed since last week.',
);
const jobs = list(
  'Nurse, Architect, Chef, Electrician, Librarian, Pilot, Sales Manager, Data Analyst, Carpenter, Pharmacist, ' +
    'Journalist, Bus Driver, Translator, Dentist, Product Owner, Gardener',
);

const phrase = ({ random }: Subject): string => `${random.pick(topics)} ${random.pick(things)}`;

/** For types of which the rules know only a few values. */
const inventions: ByType<(subject: Subject) => string> = {
  title: subject => capitalised(phrase(subject)),
  'title/tag': ({ random }) => random.pick(topics),
  'title/slug': subject => phrase(subject).replace(' ', '-'),
  message: subject => subject.random.pick(sentences).replace('{}', phrase(subject)),
  search: ({ random }) => random.pick(topics),
  other: ({ random }) => random.pick(topics),
  organization: ({ random }) => `Example ${capitalised(random.pick(topics))} ${random.pick(['Ltd', 'Group', 'Club'])}`,
  'job-title': ({ random }) => random.pick(jobs),
  url: subject => `https://${subject.random.pick(topics)}.example.com/${subject.random.pick(things)}`,
  'host/ip': ({ random }) => `${random.pick(['192.0.2', '198.51.100', '203.0.113'])}.${random.integer(1, 254)}`,
  'card-cvc': ({ random }) => random.digits(3),
  'other/colour': ({ natural, random }) => natural.replace(/\w{6}$/, random.characters('0123456789ABCDEF', 6)),
};

/** Natural values, the likeliest first. Some may repeat or break a constraint. */
export function* validProbes(subject: Subject): Generator<Probe> {
  const { type, rules } = subject;
  const reason = `a natural ${type.replace(/.*\//, '')}`.replace('natural other', 'natural value');
  for (const value of rules.choices ?? []) yield { value, probes: 'choices', reason: 'one of the choices' };
  if (rules.choices) return;
  for (const value of naturalsOf(subject)) yield { value, probes: 'type', reason };
}

function* naturalsOf(subject: Subject): Generator<string> {
  const { type, rules, naturals } = subject;
  const draw = rules.format ? drawMoment : isNumber(type) || boundsNumber(rules) ? drawNumber : undefined;
  // A persona's own age and birthday agree with its other values.
  if (!draw || ['birth-date', 'age', 'coordinate'].includes(kindOf(type)))
    for (const natural of naturals) {
      // The rules keep a number in reserve for a field of which nothing is known.
      if (type !== 'other' || natural !== '12') yield subject.fit(rules, [natural]);
    }
  const invent = inventions[type];
  for (let turn = 0; turn < draws; turn++)
    if (draw) yield draw(subject, turn);
    else if (invent) yield subject.fit(rules, [invent(subject)]);
}

/** Across the range, or around the natural value where the range is open or far wider than people use. */
function drawNumber({ type, rules, natural, random }: Subject, turn: number): string {
  const usual = numberIn(natural) || 1;
  const [lowest, highest] = [rules.min ?? rules.above ?? -Infinity, rules.max ?? rules.below ?? Infinity];
  const isSteady = ['height', 'weight', 'age', 'number/temperature'].includes(type);
  const reach = type.endsWith('/year') ? 5 : Math.max(5, Math.abs(usual) * (isSteady ? 0.2 : 3)) * (1 + turn / 20);
  const isSmall = !Number.isInteger(usual) && Math.abs(usual) < 5;
  const spread = isSmall ? Math.abs(usual) / (isSteady ? 8 : 1) : reach;
  const low = Math.max(lowest, usual - spread, usual > 0 ? Math.min(usual / 2, 1) : -Infinity);
  const high = Math.min(highest, usual + spread);
  const hasCents = isSmall || high - low < 3 || (type === 'amount' && turn % 2 === 1);
  const grain = rules.step ?? 10 ** -Math.min(rules.maxDecimals ?? 2, hasCents ? 2 : 0);
  const number = random.integer(Math.ceil(low / grain), Math.floor(high / grain)) * grain;
  const isPrice = type === 'amount' && grain === 0.01;
  const text = writeNumber(number, isPrice ? { minDecimals: 2, ...rules } : rules);
  return text.padStart(rules.minLength ?? 0, /^\d+$/.test(text) && natural.startsWith('0') ? '0' : '');
}

function drawMoment(subject: Subject, turn: number): string {
  const { type, rules, natural, random, calendar } = subject;
  const { format = isoDate } = rules;
  const usual = parseMoment(natural, format) ?? calendar.today;
  // Ever nearer, so that a narrow period is hit too.
  const upTo = (most: number): number => random.integer(0, Math.ceil(most / (1 + turn ** 2 / 40)));
  const sign = type === 'card-expiry' ? 1 : random.pick([1, -1]);
  const moment = isTimeFormat(format)
    ? usual.add(sign * upTo(32) * 15, 'minute')
    : usual.add(sign * upTo(type === 'date' ? 180 : 700), 'day');
  return moment.format(format);
}
