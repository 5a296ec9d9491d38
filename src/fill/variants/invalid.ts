import { isTimeFormat, parseMoment } from '../constraints/calendar.js';
import { isOfClass, type CharacterClass } from '../constraints/characters.js';
import { numberIn } from '../constraints/check.js';
import { needsOf, type Constraints } from '../constraints/constraints.js';
import { describeConstraints } from '../constraints/describe.js';
import { malformedOf } from './kind-edges.js';
import { describeRule, limitsIn, writeNumber } from './limits.js';
import { without, type Probe, type Rule, type Subject } from './subject.js';

const samples: Record<CharacterClass, string> = {
  lower: 'q',
  upper: 'Q',
  letter: 'q',
  digit: '0',
  symbol: '#',
  space: ' ',
  'non-ascii': 'é',
};

/** One way to break a rule, with the values that may do so, the best first. */
interface Breach {
  rule: Rule;
  reason: string;
  values: string[];
}

/** Values that break exactly one constraint. Every constraint has its turn before any has a second. */
export function invalidProbes(subject: Subject): Probe[] {
  const turns = new Map<Rule, number>();
  return breachesOf(subject)
    .flatMap(({ rule, reason, values }) => {
      const value = values.find(value => subject.faultsOf(value).join() === rule && subject.isSafe(value, false));
      if (value === undefined) return [];
      const turn = turns.get(rule) ?? 0;
      turns.set(rule, turn + 1);
      return { turn, probe: { value, probes: rule, reason } };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ probe }) => probe);
}

function breachesOf(subject: Subject): Breach[] {
  const noun = subject.type.replace(/.*\//, '');
  return [
    ...Object.entries(malformedOf(subject)).map(([what, value]): Breach => {
      return { rule: 'type', reason: `not a valid ${noun}: ${what}`, values: [value] };
    }),
    ...limitsIn(subject).map(limit => ({
      rule: limit.rule,
      reason: `just past the limit: ${describeRule(subject, limit.rule)}`,
      values: limit.valuesAt(1),
    })),
    ...[...textBreaches(subject), ...valueBreaches(subject)]
      .filter(([broken]) => describeConstraints(broken).length)
      .map(([broken, values]) => ({
        rule: Object.keys(broken)[0] as Rule,
        reason: `breaks the rule: ${describeConstraints(broken).join(', ')}`,
        values: values(),
      })),
    { rule: 'required', reason: 'empty, though the field is not marked as optional', values: [''] },
    { rule: 'required', reason: 'only spaces', values: ['   '] },
  ];
}

/** The part of a rule to break, and how. The values are made only if the field has that rule. */
type Attempt = [broken: Constraints, values: () => string[]];

function attempt({ rules }: Subject, rule: Rule, values: () => string[]): Attempt {
  return [{ [rule]: rules[rule] }, values];
}

function textBreaches(subject: Subject): Attempt[] {
  const { rules, natural } = subject;
  const { needs, forbids = [], contains = [], excludes = [], symbols = '', prefixes = [], suffixes = [] } = rules;
  const refit = (rule: Rule, instead: Constraints): string => subject.fit({ ...without(rules, rule), ...instead });
  const holding = (part: string): string[] => [
    natural.slice(0, 1) + part + natural.slice(1),
    natural.slice(0, 1) + part + natural.slice(1 + part.length),
    natural + part,
  ];
  const lacking = (name: CharacterClass, count: number): string[] => {
    const fewer = { needs: { ...needs, [name]: count - 1 } };
    let seen = 0;
    const stripped = Array.from(natural).filter(character => !isOfClass(character, name) || ++seen < count);
    const none = refit('needs', { ...fewer, forbids: [...forbids, name] });
    return [subject.fit({ ...rules, ...fewer }, [stripped.join('')]), none];
  };
  const classes = Object.keys(samples) as CharacterClass[];
  return [
    ...needsOf(rules).map(([name, count]): Attempt => [{ needs: { [name]: count } }, () => lacking(name, count)]),
    ...forbids.map((name): Attempt => [{ forbids: [name] }, () => holding(samples[name])]),
    ...excludes.map((part): Attempt => [{ excludes: [part] }, () => [...holding(part), part]]),
    ...contains.map((part): Attempt => [
      { contains: [part] },
      () => [refit('contains', { contains: contains.filter(other => other !== part), excludes: [...excludes, part] })],
    ]),
    attempt(subject, 'symbols', () =>
      Array.from('#~_!').flatMap(symbol => (symbols.includes(symbol) ? [] : holding(symbol))),
    ),
    attempt(subject, 'script', () => ['q', 'ж'].flatMap(holding)),
    attempt(subject, 'noRuns', () => ['aaa', '111', 'AAA'].flatMap(holding)),
    attempt(subject, 'prefixes', () => [refit('prefixes', { notPrefixes: prefixes }), `x${natural.slice(1)}`]),
    attempt(subject, 'suffixes', () => [
      subject.fit(without(rules, 'suffixes'), subject.naturals.slice(0, 1)),
      refit('suffixes', { notSuffixes: suffixes }),
    ]),
    attempt(subject, 'notPrefixes', () => [refit('notPrefixes', { prefixes: rules.notPrefixes ?? [] })]),
    attempt(subject, 'notSuffixes', () => [refit('notSuffixes', { suffixes: rules.notSuffixes ?? [] })]),
    attempt(subject, 'firstCharacter', () => classes.map(name => samples[name] + natural.slice(1))),
    attempt(subject, 'lastCharacter', () => classes.map(name => natural.slice(0, -1) + samples[name])),
    attempt(subject, 'mask', () => [natural.replace(/\W/g, ''), natural.slice(0, -1), natural.replace(/\w/, 'x')]),
    attempt(subject, 'choices', () => [...subject.naturals.slice(0, 8), `${natural}x`, `${natural}0`]),
  ];
}

function valueBreaches(subject: Subject): Attempt[] {
  const { rules, natural, calendar } = subject;
  const { step = 0, format = '' } = rules;
  const near = (...offsets: number[]): string[] => offsets.map(by => writeNumber(numberIn(natural) + by, rules));
  const moment = (format && parseMoment(natural, format)) || calendar.today;
  const impossible = isTimeFormat(format) ? format.replace(/[Hh]+/, '[25]') : format.replace(/M+/, '[13]');
  return [
    attempt(subject, 'step', () => near(1, -1, step / 2, -step / 2)),
    attempt(subject, 'odd', () => near(1, -1)),
    attempt(subject, 'weekdaysOnly', () => [6, 0].map(day => moment.day(day).format(format))),
    attempt(subject, 'format', () => [moment.format(impossible)]),
    attempt(subject, 'format', () => [moment.month(1).format(format.replace(/D+/, '[30]'))]),
    attempt(subject, 'format', () => [natural.slice(0, -1)]),
  ];
}
