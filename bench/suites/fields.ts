// DIR/screens holds hierarchies that others recorded and published, and labels.jsonl with a `Label` for each field. Most
// of that data states no licence, so it is not in this repository. Flagged fields are not counted.
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { table } from '../../src/cli/output.js';
import { kindOf } from '../../src/context/kinds.js';
import { Filler } from '../../src/fill/filler.js';
import { fieldsToAsk } from '../../src/fill/model-values.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { readRecordedScreens, screensFolder } from '../support/screens.js';
import { fraction, groupBy, readJsonLines, requireData, share, type Suite } from '../support/suite.js';

interface Label {
  file: string;
  bounds: number[];
  label: string;
  kind: string;
  also?: string[];
  language: string;
  unclear?: boolean;
  notInput?: boolean;
  disabled?: boolean;
}

interface Outcome {
  label: Label;
  isHeldOut: boolean;
  /** Undefined if no value was offered. */
  kind: string | undefined;
  /** Why it was left out on purpose, if it was. */
  skipped: string | undefined;
  isRight: boolean;
  isAsked: boolean;
}

/** A third of the packages, by a hash of the name, so that no list of apps is kept here. */
function isHeldOut(packageName: string): boolean {
  return hash('sha256', packageName, 'buffer').readUInt32BE(0) % 3 === 0;
}

export const run: Suite = async options => {
  const all = await measure(requireData(options));
  const scored = all.filter(({ label }) => !label.unclear && !label.notInput && !label.disabled);
  const notForTyping = all.filter(({ label }) => label.notInput === true || label.disabled === true);
  const heldOut = scored.filter(({ isHeldOut }) => isHeldOut);
  const byKind = groupBy(scored, ({ label }) => label.kind).sort((a, b) => b[1].length - a[1].length);
  const byLanguage = groupBy(scored, ({ label }) => label.language).sort((a, b) => b[1].length - a[1].length);

  print('Packages', [
    ['all', scored],
    ['first two thirds', scored.filter(({ isHeldOut }) => !isHeldOut)],
    ['held-out third', heldOut],
  ]);
  print('Language', byLanguage);
  print('Kind', byKind);
  const leftOut = notForTyping.filter(({ kind }) => !kind).length;
  console.log(`Labelled as not for typing, and left out: ${share(leftOut, notForTyping.length)}`);
  if (options.verbose)
    for (const { label, kind, skipped } of scored.filter(({ isRight }) => !isRight))
      console.log(
        `${label.file} ${JSON.stringify(label.label)}: ${label.kind}, not ${kind ?? `left out (${skipped ?? 'not seen'})`}`,
      );

  const perGroup = (groups: [string, Outcome[]][]): object =>
    Object.fromEntries(groups.map(([name, group]) => [name, figures(group).kindAccuracy]));
  return {
    ...figures(scored),
    heldOut: figures(heldOut),
    notForTypingLeftOut: fraction(leftOut, notForTyping.length),
    byKind: perGroup(byKind),
    byLanguage: perGroup(byLanguage),
  };
};

async function measure(data: string): Promise<Outcome[]> {
  const labels = new Map(groupBy(readJsonLines<Label>(join(screensFolder(data), 'labels.jsonl')), ({ file }) => file));
  const filler = new Filler();
  const outcomes: Outcome[] = [];
  for (const screen of readRecordedScreens(data)) {
    const setting = filler.settingFor(readScreen(screen.bytes), {});
    const { decisions } = await filler.fillIn(setting, () => AbortSignal.abort());
    for (const label of labels.get(screen.file) ?? []) {
      const isAt = ({ bounds }: { bounds: readonly number[] }): boolean => bounds.join() === label.bounds.join();
      const decision = decisions.find(({ field }) => isAt(field.widget));
      const kind = decision && kindOf(decision.field.type);
      outcomes.push({
        label,
        isHeldOut: isHeldOut(screen.package),
        kind,
        skipped: setting.context.skipped.find(({ widget }) => isAt(widget))?.why,
        isRight: kind !== undefined && [label.kind, ...(label.also ?? [])].includes(kind),
        isAsked: decision !== undefined && fieldsToAsk([decision], 'auto').length > 0,
      });
    }
  }
  return outcomes;
}

const columns = {
  found: ({ kind, skipped }) => Boolean(kind ?? skipped),
  offered: ({ kind }) => Boolean(kind),
  kindAccuracy: ({ isRight }) => isRight,
  modelShare: ({ isAsked }) => isAsked,
} satisfies Record<string, (outcome: Outcome) => boolean>;

function figures(outcomes: readonly Outcome[]): Record<string, number | null> {
  const shares = Object.entries(columns).map(
    ([name, test]) => [name, fraction(outcomes.filter(test).length, outcomes.length)] as const,
  );
  return { fields: outcomes.length, ...Object.fromEntries(shares) };
}

function print(heading: string, groups: [string, Outcome[]][]): void {
  const rows = groups.map(([name, group]) => [
    name,
    ...Object.values(columns).map(test => share(group.filter(test).length, group.length)),
  ]);
  console.log(`${table([[heading, 'Found', 'Given a value', 'Kind right', '`auto` would ask'], ...rows])}\n`);
}
