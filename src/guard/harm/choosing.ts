// Controls that only choose something or switch a view, whatever their words.
import { rowOf } from '../../context/selectors/generate.js';
import { isDropDown } from '../reading/page.js';
import type { Pressed, ScreenText, Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';

export function commitsNothing(pressed: Pressed, section: Section, screen: ScreenText): boolean {
  return (
    isDropDown(pressed.widget, screen.context.screen) ||
    (isState(pressed) && !section.isDialog) ||
    movesNoMoney(pressed, section, screen)
  );
}

/** "Change date: Today" opens a picker. */
export function showsSetting(caption: Wording): boolean {
  return /\p{L}(?:: |：)\S/u.test(caption.text) && !caption.hasAmount && !caption.has('confirm', 'next', 'save');
}

/** A tab or a link such as "Published (3)" lists what is so already. */
function isState({ caption, widget }: Pressed): boolean {
  return widget.role !== 'button' && caption.isOnly('done') && !caption.has('confirm', 'next', 'noted', 'save');
}

/** One withdraws from a race and transfers a ticket. On an item's row, such a verb pays only if money is spoken of. */
function movesNoMoney({ caption, widget }: Pressed, section: Section, { context, read }: ScreenText): boolean {
  const row = caption.isOnly('pay') && caption.isOnly('spend') && !section.isDialog ? rowOf(widget) : undefined;
  const texts = row ? context.layout.captionsWithin(row).filter(({ text }) => text !== caption.text) : [];
  const isOfMoney = (text: Wording): boolean =>
    text.hasAmount ||
    /\d[.,]\d\d(?![.\d])/.test(text.text) ||
    text.has('money', 'payment', 'currency', 'card', 'account');
  return texts.length > 0 && ![caption, ...section.headlines, ...texts.map(({ text }) => read(text))].some(isOfMoney);
}
