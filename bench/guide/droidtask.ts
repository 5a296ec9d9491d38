import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContext, type ScreenContext } from '../../src/context/screen-context.js';
import { AppMap } from '../../src/guide/concretize/app-map.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { memoize } from '../../src/support/once.js';

export interface TaskStep {
  state: string[];
  screen: string;
  action: 'tap' | 'input' | 'finish';
  target: number;
  text?: string;
  event?: string;
}

interface View {
  text?: string | null;
  content_description?: string | null;
  resource_id?: string | null;
  bounds?: number[][];
}

interface State {
  state_str: string;
  foreground_activity: string;
  views: View[];
}

interface Event {
  event: { event_type: string; view?: View };
  start_state: string;
  stop_state: string;
}

const element = /<(\w+) id=(\d+)([^>]*)>([^]*?)<\/\1>/g;
const classes: Record<string, string> = { button: 'Button', checkbox: 'CheckBox', input: 'EditText', p: 'TextView' };
const [width, rowHeight] = [1080, 150];

/** DroidBot's recording of one app. */
export class Recording {
  readonly #states = new Map<string, State>();

  constructor(private readonly folder: string) {
    for (const name of this.#list('states')) {
      const state = this.#read(name) as State;
      this.#states.set(state.state_str, state);
    }
  }

  /** The tasks were recorded here too, so each run of the app that holds a step of any of them is left out. */
  mapWithout(steps: readonly TaskStep[]): AppMap {
    const answers = new Set(steps.map(({ event }) => event));
    const runs: { name: string; event: Event }[][] = [[]];
    for (const name of this.#list('events')) {
      const event = this.#read(name) as Event;
      if (event.event.event_type === 'kill_app') runs.push([]);
      else runs.at(-1)?.push({ name, event });
    }
    const contextOf = memoize(id => readContext(readScreen(this.#states.get(id) ?? {})));
    const map = new AppMap();
    for (const { event } of runs.filter(run => !run.some(({ name }) => answers.has(name))).flat()) {
      const { start_state: from, stop_state: to } = event;
      const bounds = event.event.view?.bounds?.join();
      if (!bounds || !this.#states.has(from) || !this.#states.has(to)) continue;
      const pressed = contextOf(from).screen.widgets.findLast(widget => widget.bounds.join() === bounds);
      if (pressed) map.link(contextOf(from), pressed, contextOf(to));
    }
    return map;
  }

  /**
   * A step's HTML, which joins all that scrolling shows, as a screen of one widget a row. The recorded states give it
   * its activity and ids. `ids` has each widget's id in the HTML, by the widget's index.
   */
  screenOf({ screen, state }: TaskStep): { context: ScreenContext; ids: number[]; back: number | undefined } {
    const states = state.flatMap(id => this.#states.get(id) ?? []);
    const activity = states[0]?.foreground_activity ?? '';
    const recorded = states.flatMap(({ views }) => views);
    const all = [...screen.matchAll(element)];
    const back = all.find(match => match[4] === 'go back');
    const views: object[] = [];
    const ids = [-1];
    const common = { package: activity.split('/')[0], enabled: true };
    const rows = all
      .filter(match => match !== back)
      .map(([, tag = '', id, attributes = '', inner = ''], row) => {
        const [text = '', ...more] = inner.split('<br>');
        const description = /text='(.*)'/.exec(attributes)?.[1]?.split('<br>')[0];
        const twin = recorded.find(view => (text ? view.text === text : view.content_description === description));
        const top = 400 + row * rowHeight;
        const at = views.length + 1;
        views.push({
          ...common,
          class: `android.widget.${classes[tag]}`,
          resource_id: twin?.resource_id,
          text,
          content_description: description,
          clickable: tag !== 'p',
          checkable: tag === 'checkbox',
          checked: attributes.includes('checked=True'),
          bounds: [
            [0, top],
            [width, top + rowHeight - 30],
          ],
          children: more.map((_, line) => at + line + 1),
        });
        for (const text of more)
          views.push({
            ...common,
            class: 'android.widget.TextView',
            text,
            bounds: [
              [0, top + 70],
              [width, top + 120],
            ],
          });
        ids.push(...[text, ...more].map(() => Number(id)));
        return at;
      });
    // A dialog or a menu is a window that starts below the top.
    const isFloating = (recorded[0]?.bounds?.[0]?.[1] ?? 0) > 200;
    const bounds = [
      [0, isFloating ? 390 : 0],
      [width, Math.max(2200, 600 + rows.length * rowHeight)],
    ];
    const root = { ...common, class: 'android.widget.FrameLayout', bounds, children: rows };
    const context = readContext(readScreen({ foreground_activity: activity, views: [root, ...views] }));
    return { context, ids, back: back && Number(back[2]) };
  }

  #list(kind: string): string[] {
    return readdirSync(join(this.folder, kind))
      .sort()
      .map(name => `${kind}/${name}`);
  }

  #read(name: string): unknown {
    return JSON.parse(readFileSync(join(this.folder, name), 'utf8'));
  }
}
