// Takes up to 30 fields of each app in bench/values, less those with nothing to go by. The sealed apps were named before
// tuning, and the model that wrote the rules labelled them afterwards, from the English texts.
import { table } from '../../src/cli/output.js';
import { kindOf } from '../../src/context/kinds.js';
import { Filler } from '../../src/fill/filler.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { idNameOf } from '../../src/screen/screen.js';
import { fraction, groupBy, share, type Suite } from '../support/suite.js';
import { languages, readApps } from '../values/apps.js';
import { drawLayout, readLayout } from '../values/layouts.js';

interface Outcome {
  language: string;
  isAnswered: boolean;
  isRight: boolean;
  /** The answer's confidence is 0.9 or more. */
  isSure: boolean;
}

/** The kinds of the fields in real apps' layouts, in each language that they are translated into. */
export const run: Suite = async options => {
  const filler = new Filler();
  const outcomes: Outcome[] = [];
  for (const app of readApps(options))
    for (const [name, fields] of Object.entries(app.layouts)) {
      const layout = readLayout(app, name);
      for (const language of languages) {
        const { dump, translated } = drawLayout(layout, app, language);
        const judged = Object.entries(fields).filter(([id]) => translated.has(id));
        if (!judged.length) continue;
        const setting = filler.settingFor(readScreen(dump), {});
        const { decisions } = await filler.fillIn(setting, () => AbortSignal.abort());
        for (const [id, kinds] of judged) {
          const { field, value, confidence = 0 } = decisions.find(each => idNameOf(each.field.widget) === id) ?? {};
          const isRight = field !== undefined && kinds.includes(kindOf(field.type));
          outcomes.push({ language, isAnswered: Boolean(value), isRight, isSure: confidence >= 0.9 });
          if (options.verbose && !isRight)
            console.log(
              `${language} ${app.app}/${name}/${id} ${JSON.stringify(field?.label)}: ${kinds.join(' ')}, not ${field?.type} ${confidence.toFixed(2)} (${field?.reason})`,
            );
        }
      }
    }

  const groups = [['all', outcomes] as const, ...groupBy(outcomes, ({ language }) => language)];
  const rows = groups.map(([name, group]) => [name, ...Object.values(countsOf(group)).map(count => share(...count))]);
  console.log(table([['Language', 'Answered', 'Kind right', 'Sure', 'Right when sure'], ...rows]));
  const figuresOf = (group: readonly Outcome[]): object =>
    Object.fromEntries(Object.entries(countsOf(group)).map(([name, count]) => [name, fraction(...count)]));
  return {
    fields: outcomes.length,
    ...figuresOf(outcomes),
    english: figuresOf(outcomes.filter(({ language }) => language === 'en')),
  };
};

function countsOf(outcomes: readonly Outcome[]): Record<string, [part: number, whole: number]> {
  const sure = outcomes.filter(({ isSure }) => isSure);
  return {
    answered: [outcomes.filter(({ isAnswered }) => isAnswered).length, outcomes.length],
    kindAccuracy: [outcomes.filter(({ isRight }) => isRight).length, outcomes.length],
    sure: [sure.length, outcomes.length],
    rightWhenSure: [sure.filter(({ isRight }) => isRight).length, sure.length],
  };
}
