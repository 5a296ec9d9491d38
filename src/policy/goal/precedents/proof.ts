// What success looks like in this app, going by a test that has pressed the same button.
import { holdsWords } from '../../../context/language/words.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { nameOf } from '../../../guide/abstraction/steps.js';
import type { Way } from '../../../guide/logic.js';
import { textKeyOf } from '../../../support/hash.js';
import { failureOn, shownAs, type Evidence } from '../evidence/evidence.js';
import { goneOn } from '../evidence/lists.js';
import { controlHolding, isOnList, nameOfItem } from '../item.js';
import type { Look } from '../look.js';
import { sequelOf, type Sequel } from './route.js';

/** It counts only where the test looked, and only what is about the task's own item or has come as the act's answer. */
export function shownAsInTest(look: Look): Evidence | undefined {
  const sequel = sequelOf(look);
  if (!sequel || look.dialog() || failureOn(look)) return undefined;
  const isOfItem = ({ shows, widget }: Way): boolean =>
    shows !== undefined || sequel.before.some(way => way.widget?.text && holdsWords(nameOf(widget), way.widget.text));
  const isAnswer = !sequel.moves.length && !look.state.search.moves;
  const [evidence] = sequel.checks.flatMap(check => {
    if (check.action === 'absent' && isOfItem(check)) return (isAnswer && goneOn(look)) || [];
    // A test may assert no more than that its list is no longer empty.
    if (check.action === 'absent' || isOfItem(check)) return listedOn(sequel, check, look) ?? [];
    return (isAnswer && answerOn(check, look)) || [];
  });
  return evidence;
}

/** A row that has come since the act, and names the item that the act was made on. */
function listedOn({ moves }: Sequel, check: Way, look: Look): Evidence | undefined {
  const { work, task, state, texts } = look;
  const { act, listed } = work;
  const last = moves.at(-1);
  const names = [listed?.text, act?.row, nameOfItem(look) ?? task.subject].flatMap(name => name || []);
  const [row, other] = texts.filter(
    ({ text, widget }) => rowOf(widget) && holdsWords(text, names[0] ?? '') && look.hasComeSince(act?.began, text),
  );
  // On a screen that is seen for the first time, any row has only just come.
  const wasSeen = texts.some(({ text }) => !look.hasComeSince(act?.began, text));
  const isTests =
    last?.action === 'click' && state.move?.captions[0] === nameOf(last.widget) && check.action === 'present';
  const isOwnRow = row && listed && isOnList(listed, look) && textKeyOf(row.text) === textKeyOf(listed.text);
  const isProof = names.length > 0 && !other && !isOwnRow && (isTests || (wasSeen && last?.action !== 'click'));
  return row && isProof ? { ...shownAs(row, `"${look.title()}" lists`), item: row.text } : undefined;
}

/** A new screen has its title and its buttons whatever came of the act. */
function answerOn({ widget }: Way, look: Look): Evidence | undefined {
  const told = look.news().find(({ text }) => text === nameOf(widget) && text !== look.title());
  const isInPlace = look.work.act?.opener === look.visit?.opener || look.work.act?.place === look.snapshot.place;
  return told && isInPlace && !controlHolding(told.widget, look) ? shownAs(told) : undefined;
}
