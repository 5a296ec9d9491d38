import { DataApp } from '../../../src/simulator/data-app/data-app.js';
import { readApp } from '../../../src/simulator/data-app/load.js';
import { controlsOf, type Definition } from '../../../src/simulator/data-app/schema.js';
import { viewAt } from '../../../src/simulator/view.js';
import { effectsOf } from '../mutants.js';
import { isSameBug, type PlantedBug, type Specimen } from './specimen.js';

interface Site extends PlantedBug {
  /** The variable that the app sets when it gets there, or the screen that it opens. */
  sign: string;
  plant?: () => void;
}

const removal: Site = { kind: 'dropped write', where: 'removing a row', sign: 'removed' };

export function virtualSpecimen(name: string): Specimen {
  const original = readApp(name);
  for (const [at, { effects }] of effectsOf(original).entries()) effects.set = { ...effects.set, [`ran${at}`]: 'yes' };
  const definition = structuredClone(original);
  let planted: PlantedBug | undefined;
  const app = new (class extends DataApp {
    override async tap(x: number, y: number): Promise<void> {
      const removes = viewAt(await this.view(), x, y, ({ id }) => id?.endsWith('/item_remove'));
      if (removes) this.state.variables.set(removal.sign, 'yes');
      if (!removes || !planted || !isSameBug(planted, removal)) await super.tap(x, y);
    }
  })(definition);
  return {
    subject: { app, screens: () => app.state.visited, close: () => Promise.resolve() },
    takeSites: () =>
      sitesOf(original)
        .filter(({ sign }) => app.state.variables.has(sign) || app.state.visited.has(sign))
        .map(({ kind, where }) => ({ kind, where })),
    plant(bug) {
      planted = bug;
      definition.screens = structuredClone(original.screens);
      if (bug)
        sitesOf(definition)
          .find(site => isSameBug(site, bug))
          ?.plant?.();
    },
  };
}

/** A write that no screen of the app ever shows is left out, since nothing could tell that it was dropped. */
function sitesOf(definition: Definition): Site[] {
  const screens = Object.entries(definition.screens);
  const lists = screens.flatMap(([screen, { widgets }]) =>
    widgets.flatMap(list => (list.type === 'list' ? { screen, list } : [])),
  );
  const isListed = (name: string | undefined): boolean =>
    name !== undefined && lists.some(({ list }) => list.from === name);
  const texts = screens.flatMap(([, { title, widgets }]) => [
    title,
    ...widgets.map(widget => (widget.type === 'text' ? widget.text : 'value' in widget ? widget.value : '')),
  ]);

  const writes = effectsOf(definition).flatMap(({ screen, name, effects }, at): Site[] => {
    const { add, clear } = effects;
    const page = definition.screens[screen];
    const controls = page ? controlsOf(page) : [];
    const submits = controls.length > 0 && (effects === page?.next || ('submit' in effects && effects.submit === true));
    const site = (kind: Site['kind'], what: string, change: object): Site => ({
      kind,
      where: `${screen}, ${name}${what}`,
      sign: `ran${at}`,
      plant: () => Object.assign(effects, change),
    });
    const shownValues = controls.filter(({ id }) => submits && texts.some(text => text.includes(`{${id}}`)));
    const failure = { toast: 'Error 500: the request failed', add: undefined, clear: undefined };
    return [
      ...(isListed(add?.to) ? [site('dropped write', '', { add: undefined })] : []),
      ...(isListed(add?.to) ? [site('wrong item', '', { add: { ...add, text: 'Something else' } })] : []),
      ...(isListed(clear) ? [site('dropped write', ', clearing', { clear: undefined })] : []),
      ...shownValues.map(({ id }) => site('dropped write', `, ${id}`, { set: { ...effects.set, [id]: '' } })),
      ...(submits || add || clear ? [site('failure message', '', failure)] : []),
    ];
  });
  const searches = lists
    .filter(({ list }) => list.filter)
    .map(({ screen, list }): Site => {
      return {
        kind: 'empty result',
        where: screen,
        sign: screen,
        plant: () => Object.assign(list, { items: [], from: undefined }),
      };
    });
  return [...writes, ...searches, removal];
}
