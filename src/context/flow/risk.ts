import { idNameOf } from '../../screen/screen.js';
import type { Control } from '../forms/form.js';
import type { Reader } from '../language/reading.js';
import type { Sections } from '../language/vocabulary.js';
import type { Layout } from '../layout.js';

export type Risk = Sections['risks'];

/**
 * What pressing a control may do that a user would not want done unasked. A neutral "Confirm" is as risky as the
 * question over it, which `prompts` hold.
 */
export function riskOf({ widget, text }: Control, prompts: readonly string[], reader: Reader): Risk | undefined {
  const risksIn = (text: string): Risk[] =>
    reader
      .read(text)
      .all('risks')
      .map(({ meaning }) => meaning.key);
  // An id such as `pay_screen_back` names its screen too, so it counts only for a bare icon.
  const [own] = [text, widget.description, /\p{L}/u.test(text) ? '' : idNameOf(widget)].flatMap(risksIn);
  // Any shop says "buy" and any form "call" somewhere, so for those it takes a question or a price.
  const asked = prompts.flatMap(prompt =>
    risksIn(prompt).filter(risk => risk === 'log-out' || risk === 'delete-account' || asksDirectly(prompt, reader)),
  );
  return own ?? asked[0];
}

export function isQuestion(text: string): boolean {
  return /[?？؟]/.test(text);
}

/** What a small screen asks. On a settings screen "Log out" stands beside every other control, and makes none of them risky. */
export function questionsOn({ captions }: Layout): string[] {
  return captions.length > 12 ? [] : captions.map(({ text }) => text).filter(isQuestion);
}

function asksDirectly(prompt: string, reader: Reader): boolean {
  return /[?？؟]|\p{Sc}/u.test(prompt) && !reader.read(prompt).has('cues', 'prompt');
}
