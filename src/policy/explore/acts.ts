// What a control's caption says that it does to the app's data.
import { effectWords } from '../../context/language/effect-words.js';
import { idWordsOf, wordsOf } from '../../context/language/words.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { hasIntent, leadingVerb } from '../../guide/goal/verbs.js';
import { idNameOf, type Widget } from '../../screen/screen.js';

/** It puts what is shown into a collection, as "Add to cart" and "Bookmark" do. "Add a note" only opens a form. */
export function collects(caption: string): boolean {
  const verb = leadingVerb(caption);
  if (!verb?.isPlain) return false;
  if (hasIntent(verb, 'favorite') || effectWords.collecting.has(verb.words)) return true;
  return hasIntent(verb, 'add', 'save') && effectWords.into.openingOf(verb.rest) !== undefined;
}

/** It should lead to a form that adds or edits something, as "New page" and "Edit" do. */
export function opensForm(caption: string): boolean {
  const isNamed =
    effectWords.adding.occursIn(wordsOf(caption)[0] ?? '') || hasIntent(leadingVerb(caption), 'add', 'change');
  return isNamed && !collects(caption);
}

/** It is the name of a place for such things: "Cart", or "Your favourites (2)". */
export function namesCollection(text: string): boolean {
  const isShort = wordsOf(text.replace(/\d+/g, '')).length <= 3;
  return (
    isShort &&
    !collects(text) &&
    !removes(text) &&
    [taskWords, effectWords].some(({ collections }) => collections.occursIn(text))
  );
}

export function removes(caption: string): boolean {
  return hasIntent(leadingVerb(caption), 'remove', 'clear');
}

/** An icon with no caption may say so in its id. */
export function isRemover(widget: Widget, caption: string): boolean {
  return caption ? removes(caption) : idWordsOf(idNameOf(widget)).some(removes);
}

/** It keeps what has been changed on its screen. */
export function saves(caption: string): boolean {
  return taskWords.saving.has(leadingVerb(caption)?.words ?? caption) && !collects(caption);
}

/** Its verb may do something to what is shown, as "Borrow" and "Join" do, or may only lead to where that is done. */
export function acts(caption: string): boolean {
  const verb = leadingVerb(caption);
  if (!verb?.isPlain) return false;
  return verb.intent.startsWith('other/') || hasIntent(verb, 'book', 'sign-up', 'start', 'stop', 'turn-on', 'turn-off');
}

/** It saves what was chosen on its screen, or goes on with that. */
export function takesChoices(caption: string): boolean {
  return saves(caption) || taskWords.proceeding.has(caption);
}

/** It keeps or adds what was entered, and is no "Next" or "Send", which an app would answer. */
export function stores(caption: string): boolean {
  return hasIntent(leadingVerb(caption), 'save', 'add', 'change') || collects(caption);
}

/** It carries something out, and does not only lead to another screen. */
export function commits(caption: string): boolean {
  const verb = leadingVerb(caption);
  const isAct = hasIntent(verb, 'save', 'send', 'pay', 'book', 'complete', 'mark') && verb?.isPlain === true;
  if (effectWords.goingOn.has(caption)) return false;
  return isAct || collects(caption) || removes(caption) || saves(caption);
}
