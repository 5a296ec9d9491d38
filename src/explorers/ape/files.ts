import type { Widget } from '../../screen/screen.js';
import { noBlocks } from '../rounds/block-list.js';
import { answerMs, type Originals, type Script } from '../rounds/stock-explorer.js';
import { entriesIn, settingIn, toJson, withSettings, withStrings } from '../rounds/user-entries.js';
import { blocksByWords, firmBlocks } from './blocks.js';
import { literal, xpathOf } from './xpath.js';

const texts = '/sdcard/ape.xpath';
const sequences = '/sdcard/ape.xpath.actions';
const strings = '/sdcard/ape.strings';
const properties = ['/data/local/tmp/ape.properties', '/sdcard/ape.properties'] as const;
export const apeFiles = [texts, sequences, strings, ...properties];

/** Below 1, so that Ape also does other things on a form that comes back empty. */
const chanceOfFilling = 0.7;

interface Sequence {
  prob: number;
  actions: { xpath: string; action: 'MODEL_CLICK'; text?: string; throttle?: number }[];
}

/** Of Ape's texts the last that matches wins, and of its sequences the first, so that is where the user's go. */
export function adviseApe(
  scripts: readonly Script[],
  originals: Originals,
  keepsData = false,
  blocks = noBlocks,
): Record<string, string> {
  // Sequences that the user has not turned on must not start with ours.
  const hasOwnSequences = settingIn(properties, 'ape.enableXPathAction', originals)?.toLowerCase() === 'true';
  const largestLast = scripts.toSorted((a, b) => a.fields.length - b.fields.length);
  const settings = {
    'ape.saveGUITreeToXmlEveryStep': 'true',
    // At the usual 8 characters, no message could be read.
    'ape.truncateTextLength': '200',
    'ape.enableXPathAction': 'true',
    // Its bursts of random touches heed no block.
    'ape.doFuzzing': 'false',
    // One in five of Ape's own restarts clears the app's data, and with it the account.
    ...((keepsData || scripts.some(({ signsIn }) => signsIn)) && { 'ape.checkRestart': 'false' }),
  };
  return {
    [texts]: toJson([
      ...blocksByWords(blocks),
      ...largestLast.flatMap(buttonOf),
      ...largestLast.flatMap(looseTextsOf),
      ...largestLast.flatMap(textsOf),
      ...firmBlocks(blocks),
      ...entriesIn(texts, originals),
    ]),
    [sequences]: toJson([
      ...(hasOwnSequences ? entriesIn(sequences, originals) : []),
      ...largestLast.toReversed().flatMap(sequencesOf),
    ]),
    [strings]: withStrings(originals(strings), scripts),
    [properties[1]]: withSettings(properties, settings, originals),
  };
}

/** Gives back the click that a word such as "Send" took, where the guard has found the form harmless. */
function buttonOf(script: Script): object[] {
  const { submit, screen } = script;
  return submit ? [{ xpath: xpathOf(submit, screen) + onForm(script), actions: ['MODEL_CLICK'] }] : [];
}

/** For when the form has scrolled. A field with no id could be any screen's, and so could a `password`. */
function looseTextsOf({ fields, screen }: Script): object[] {
  return fields
    .filter(({ widget, isSecret }) => widget.resourceId && !isSecret)
    .map(({ widget, text }) => ({ xpath: xpathOf(widget, screen), text }));
}

function textsOf(script: Script): object[] {
  return script.fields.map(({ widget, text }) => ({ xpath: xpathOf(widget, script.screen) + onForm(script), text }));
}

/** Ape knows no activities here, so a form is known by its widgets. */
function onForm({ fields, submit, screen }: Script): string {
  const marks = [fields[0]?.widget, fields.at(-1)?.widget, submit];
  return [...new Set(marks)].map(widget => (widget ? `[${xpathOf(widget, screen)}]` : '')).join('');
}

/** Left to itself, Ape seldom fills every field of a form before it presses the button. */
function sequencesOf(script: Script): Sequence[] {
  const { fields, ticks, submit, screen } = script;
  if (script.isSearch) return [];
  const click = (widget: Widget, condition = ''): Sequence['actions'][number] => ({
    // Ape throws if it is told to click what it has no click for. It may have moved a container's click to its child.
    xpath: `${xpathOf(widget, screen)}${condition}/descendant-or-self::node[@clickable='true' and @enabled='true']`,
    action: 'MODEL_CLICK',
  });
  // A sequence has no limit on repeats, so it starts only while one of the first fields is as it was first seen.
  const untouched = fields.slice(0, 4).map(({ widget }) => `${xpathOf(widget, screen)}[@text=${literal(widget.text)}]`);
  const isFresh = `${onForm(script)}[${untouched.join(' or ')}]`;
  const typing = fields.map(({ widget, text }, at) => ({ ...click(widget, at ? '' : isFresh), text }));
  return [
    // On their own, since a step that finds nothing lets Ape wander off. And first, since Ape may press Enter.
    ...ticks.map(tick => ({ prob: 0.9, actions: [click(tick, `[@checked='false']${onForm(script)}`)] })),
    { prob: chanceOfFilling, actions: [...typing, ...(submit ? [{ ...click(submit), throttle: answerMs }] : [])] },
  ];
}
