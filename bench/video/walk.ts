import type { Way } from '../../src/guide/logic.js';
import { heightOf, widthOf, type Bounds, type Point } from '../../src/screen/bounds.js';
import { focusedField } from '../../src/simulator/view.js';
import type { Random } from '../../src/support/random.js';
import type { RunningApp } from '../web/hosting/web-app.js';
import { density, webViewBounds } from '../web/webview/viewport.js';
import type { WebViewApp } from '../web/webview/webview-app.js';
import type { Move } from './recorder.js';

/** What a move should be read as. */
export interface Truth {
  action: Way['action'];
  direction?: Way['direction'];
  at: Point;
  /** The words that the page shows in the widget or as its label. None for an icon, and absent for a swipe. */
  names?: string[];
  bounds?: Bounds;
}

interface Target {
  bounds: Bounds;
  kind: 'control' | 'letters' | 'digits';
  names: string[];
}

const movesToAPage = 5;

/** The links, buttons, ticks and empty fields that a finger can reach, with the words that are drawn for them. */
const listTargets = String.raw`(() => {
  const { scale, offsetLeft, offsetTop, width, height } = visualViewport;
  const wordsIn = root => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    let words = '';
    while (walker.nextNode()) {
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const [drawn, holder] = [range.getBoundingClientRect(), walker.currentNode.parentElement.getBoundingClientRect()];
      if (drawn.height > 4 && drawn.right > 0 && holder.width > 2 && holder.height > 2) words += ' ' + walker.currentNode.data;
    }
    return words.trim();
  };
  return [...document.querySelectorAll('a[href], button, input, textarea')].flatMap(element => {
    const [box] = element.getClientRects();
    if (!box || box.width < 8 || box.height < 8 || element.disabled || element.readOnly) return [];
    const [left, top, right, bottom] = [box.left - offsetLeft, box.top - offsetTop, box.right - offsetLeft, box.bottom - offsetTop];
    if (left < 0 || top < 0 || right > width || bottom > height) return [];
    if (!element.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2))) return [];
    if (element.href && (element.origin !== location.origin || element.target || /log_?out|exit|lang|export|download|feed|backup|\.(csv|json)/i.test(element.href))) return [];
    const isField = element.matches('textarea, input:not([type=submit], [type=button], [type=reset], [type=checkbox], [type=radio])');
    if (isField && (element.value || !/^(text|textarea|search|email|password|url|tel|number)$/.test(element.type))) return [];
    const labels = [...(element.labels ?? [])].map(wordsIn).filter(Boolean);
    const around = element.closest('.form-group, tr, p');
    const names = !element.matches('input, textarea') ? [wordsIn(element)]
      : /submit|button|reset/.test(element.type) ? [element.value]
      : [element.placeholder, ...(labels.length || !around ? labels : [wordsIn(around.querySelector('label') ?? around)])];
    const kind = !isField ? 'control' : /tel|number/.test(element.type) ? 'digits' : 'letters';
    return [{ kind, names: names.filter(name => /[\p{L}\p{N}]/u.test(name)), bounds: [left, top, right, bottom].map(edge => edge * scale) }];
  });
})()`;

/** Wanders over an app's pages by taps, long taps, swipes and typing. */
export class Walk {
  /** By the index of the move. */
  readonly truths = new Map<number, Truth>();
  readonly typed: string[] = [];

  constructor(
    private readonly app: RunningApp,
    private readonly webView: WebViewApp,
    private readonly random: Random,
  ) {}

  async *moves(count: number): AsyncGenerator<Move> {
    let index = 0;
    for (let made = 0; this.truths.size < count; made++) {
      const targets = made % movesToAPage ? await this.targets() : [];
      for await (const [move, truth] of targets.length ? this.choose(targets) : this.turnPage()) {
        if (truth) this.truths.set(index, truth);
        index++;
        yield move;
      }
    }
  }

  private async *turnPage(): AsyncGenerator<[Move, Truth?]> {
    await this.webView.page.goto(this.app.origin + this.random.pick(this.app.forms).path);
    yield [{ type: 'cut' }];
  }

  private async *choose(targets: Target[]): AsyncGenerator<[Move, Truth?]> {
    const { random } = this;
    const [fields, controls] = [
      targets.filter(({ kind }) => kind !== 'control'),
      targets.filter(({ kind }) => kind === 'control'),
    ];
    const dice = random.integer(1, 100);
    if (dice <= 30 && fields.length) {
      const { kind, names, bounds } = random.pick(fields);
      const at = this.pointIn(bounds);
      yield [
        { type: 'tap', at },
        { action: 'edit', at, names, bounds },
      ];
      if (!focusedField(await this.webView.view())) return;
      const syllables = Array.from({ length: 3 }, () => random.pick('bdfgkmnprtvz') + random.pick('aeiou'));
      const text = kind === 'digits' ? random.digits(5) : syllables.join('');
      this.typed.push(text);
      yield [{ type: 'type', text }];
      if (random.integer(1, 3) === 1) yield [{ type: 'enter' }];
    } else if (dice <= 80 && controls.length) {
      const { names, bounds } = random.pick(controls);
      const at = this.pointIn(bounds);
      yield dice <= 68
        ? [
            { type: 'tap', at },
            { action: 'click', at, names, bounds },
          ]
        : [
            { type: 'long-tap', at },
            { action: 'long-press', at, names, bounds },
          ];
    } else {
      const direction = random.pick(['up', 'up', 'down', 'left', 'right'] as const);
      const [length, drift] = [random.integer(200, 600), random.integer(-60, 60)];
      const [dx, dy] = { up: [drift, -length], down: [drift, length], left: [-length, drift], right: [length, drift] }[
        direction
      ] as [number, number];
      const at: Point = [random.integer(400, 680) - dx / 2, random.integer(600, 1200) - dy / 2];
      const action = direction === 'up' || direction === 'down' ? 'scroll' : 'swipe';
      yield [
        { type: 'swipe', from: at, to: [at[0] + dx, at[1] + dy] },
        { action, direction, at },
      ];
    }
  }

  private async targets(): Promise<Target[]> {
    const top = webViewBounds(0)[1];
    const targets = await this.webView.page.evaluate<Target[]>(listTargets);
    return targets.map(({ bounds: [x0, y0, x1, y1], ...rest }) => ({
      ...rest,
      bounds: [x0 * density, y0 * density + top, x1 * density, y1 * density + top],
    }));
  }

  /** Anywhere but the outer fifths. */
  private pointIn(bounds: Bounds): Point {
    const part = (): number => this.random.integer(20, 80) / 100;
    return [Math.round(bounds[0] + widthOf(bounds) * part()), Math.round(bounds[1] + heightOf(bounds) * part())];
  }
}
