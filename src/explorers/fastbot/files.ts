import type { Widget } from '../../screen/screen.js';
import { noBlocks } from '../rounds/block-list.js';
import { answerMs, type Originals, type Script } from '../rounds/stock-explorer.js';
import { entriesIn, toJson, toText, withSettings, withStrings } from '../rounds/user-entries.js';
import { barredActivities, blackWidgetsOf, controlsToBlock } from './blocks.js';
import { selectorOf } from './selector.js';

const sequences = '/sdcard/max.xpath.actions';
const strings = '/sdcard/max.strings';
const blackWidgets = '/sdcard/max.widget.black';
const config = ['/data/local/tmp/max.config', '/sdcard/max.config'] as const;
export const fastbotFiles = [sequences, strings, blackWidgets, barredActivities, ...config];

/** Of the entries that come up in one step the last wins, so that is where the user's go. */
export function adviseFastbot(
  all: readonly Script[],
  originals: Originals,
  _keepsData?: boolean,
  blocks = noBlocks,
): Record<string, string> {
  const blocked = controlsToBlock(blocks, all);
  // Where taps go astray, a secret would be typed into whichever field has the focus.
  const scripts = all.filter(
    ({ activity, fields }) =>
      !fields.some(({ isSecret }) => isSecret) || !blocked.some(one => one.activity === activity),
  );
  const pool = withStrings(originals(strings), scripts);
  const settings = {
    'max.saveGUITreeToXmlEveryStep': 'true',
    // Its bursts of random touches heed no block.
    'max.fuzzingRate': '0',
    ...(pool !== withStrings(originals(strings), []) && { 'max.randomPickFromStringList': 'true' }),
  };
  return {
    [sequences]: toJson([...scripts.flatMap(entryOf), ...entriesIn(sequences, originals)]),
    [blackWidgets]: toJson([...blocked.flatMap(blackWidgetsOf), ...entriesIn(blackWidgets, originals)]),
    [barredActivities]: toText(blocks.activities),
    [strings]: pool,
    [config[1]]: withSettings(config, settings, originals),
  };
}

function entryOf(script: Script): object[] {
  const { activity, fields, ticks, submit, ownsActivity, isSearch, sendsMail } = script;
  const click = (widget: Widget, more = {}): object[] => {
    const xpath = selectorOf(widget, script);
    return xpath ? [{ xpath, action: 'CLICK', throttle: 500, ...more }] : [];
  };
  // Fastbot makes up a text for a click that has none. So the boxes come before any field has the focus, and a field
  // that should stay empty is left alone.
  const typing = fields.flatMap(({ widget, text }) => (text ? click(widget, { text, clearText: true }) : []));
  if (!activity || !typing.length) return [];
  const actions = [
    ...ticks.flatMap(tick => click(tick)),
    ...typing,
    ...(submit ? click(submit, { throttle: answerMs }) : []),
  ];
  // An entry comes up on any screen of its activity, and uses up one of its times even where it finds nothing.
  const odds = isSearch
    ? { prob: 0.1, times: 20 }
    : ownsActivity
      ? { prob: 1, times: sendsMail ? 1 : 3 }
      : { prob: 0.3, times: 1000 };
  return [{ activity, ...odds, actions }];
}
