// What success looks like in this app, going by a test that has pressed the same button.
import { holdsWords } from '../../../context/language/words.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { nameOf } from '../../../guide/abstraction/steps.js';
import type { Way } from '../../../guide/logic.js';
import { failureOn, shownAs, type Evidence } from '../evidence/evidence.js';
import { goneOn } from '../evidence/lists.js';
import { controlHolding, isOnList, nameOfItem, textNaming } from '../item.js';
import type { Look } from '../look.js';
import { sequelOf } from './route.js';

/** It counts only where the test looked, and only what is about the task's own item or has come as the act's answer. */
export function shownAsInTest(look: Look): Evidence | undefined {
  const sequel = sequelOf(look);
  const last = sequel?.moves.at(-1);
  const { search, move } = look.state;
  const isThere =
    !last || (last.action === 'back' ? move?.key.startsWith('back') : move?.captions[0] === nameOf(last.widget));
  if (!sequel || search.moves !== sequel.moves.length || !isThere || look.dialog() || failureOn(look)) return undefined;
  const isOfItem = ({ shows, widget }: Way): boolean =>
    shows !== undefined || sequel.before.some(way => way.widget?.text && holdsWords(nameOf(widget), way.widget.text));
  const [evidence] = sequel.checks.flatMap(check => {
    if (check.action === 'absent') return (isOfItem(check) && goneOn(look)) || [];
    return (isOfItem(check) ? last && listedOn(look) : !last && answerOn(check, look)) || [];
  });
  return evidence;
}

/** The item, in another list than the one that had it. */
function listedOn(look: Look): Evidence | undefined {
  const { listed } = look.work;
  const name = nameOfItem(look) ?? look.task.subject;
  const row = name === undefined ? undefined : textNaming(name, look);
  const isElsewhere = listed !== undefined && !isOnList(listed, look);
  const isNews = row !== undefined && rowOf(row.widget) && look.hasComeSince(look.work.act?.began, row.text);
  return isNews && isElsewhere ? shownAs(row, `"${look.title()}" lists`) : undefined;
}

/** A new screen has its title and its buttons whatever came of the act. */
function answerOn({ widget }: Way, look: Look): Evidence | undefined {
  const told = look.news().find(({ text }) => text === nameOf(widget) && text !== look.title());
  const isInPlace = look.work.act?.opener === look.visit?.opener || look.work.act?.place === look.snapshot.place;
  return told && isInPlace && !controlHolding(told.widget, look) ? shownAs(told) : undefined;
}
