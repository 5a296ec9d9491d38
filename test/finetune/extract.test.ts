import { describe, expect, it } from 'vitest';
import { Filler } from '../../src/fill/filler.js';
import { FormRules } from '../../src/fill/form-rules.js';
import { promptFormOf } from '../../src/fill/model-prompt.js';
import { examplesFrom } from '../../src/finetune/examples.js';
import { Extractor } from '../../src/finetune/extract/extractor.js';
import { isGestureFile, readGestures } from '../../src/finetune/extract/gestures.js';
import { Harvest } from '../../src/finetune/findings.js';
import { acceptedIn } from '../../src/finetune/inputs/sessions.js';
import { originOf } from '../../src/finetune/pair.js';
import { pairSchema } from '../../src/finetune/pair-schema.js';
import { select } from '../../src/finetune/select.js';
import { buildFillPrompt } from '../../src/prompts/fill-prompt.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { deserializeScreen } from '../../src/screen/serialize.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { dump, node } from '../support/screens.js';
import { explore, testRuntime } from '../support/sessions.js';
import { caption, field, rico, row, view } from './rico.js';

async function build(dumps, { emptyFields = false, askModel = undefined } = {}) {
  const [extractor, harvest] = [new Extractor({ seed: 0, apps: {}, emptyFields }), new Harvest()];
  for (const [name, one] of Object.entries(dumps))
    if (isGestureFile(name)) readGestures(name, Buffer.from(JSON.stringify(one)), harvest);
    else extractor.extract(readScreen(one), name, harvest);
  const findings = harvest.findings();
  const { examples, dropped } = await select(findings, 0, 50, undefined, askModel);
  return { examples, dropped, findings, answers: examples.map(({ pair }) => pair.answer).sort() };
}

const suggestions = (...rows) =>
  view(
    'RecyclerView',
    [0, 580, 1440, 2000],
    {},
    rows.map((texts, at) => {
      const [left, top, right, bottom] = row(at + 1);
      const lines = texts.map((text, line) => caption([left, top + line * 90, right, top + line * 90 + 90], text));
      return view('Layout', [left, top, right, bottom], {}, lines.reverse());
    }),
  );

describe('the three cases', () => {
  it('takes the topmost text of each suggestion, and not the start that was typed', async () => {
    const list = suggestions(['Recent searches'], ['Lisbon', 'Portugal'], ['Lismore', 'Ireland']);
    const { answers, dropped, examples } = await build([rico('trips', field(0, 'Search a city', 'Lis'), list)]);
    expect([answers, dropped]).toEqual([['Lisbon', 'Lismore'], { unfinished: 1 }]);
    expect(examples[0].prompt.user).not.toMatch(/Lis|Portugal/);
  });

  it("takes neither a list's headings nor the menu under a web page's search box", async () => {
    const list = suggestions(['ALL PLACES'], ['Lisbon'], ['NYC'], ['View 30 places']);
    const box = field(0, 'Search a city', '');
    expect((await build([rico('trips', box, list)])).answers).toEqual(['Lisbon', 'NYC']);
    const page = view('WebView', [0, 0, 1440, 2400], {}, [box, list]);
    expect((await build([rico('trips', page)])).answers).toEqual([]);
  });

  it('names a drop-down by the text to its left, and takes no prompt for a choice', async () => {
    const menu = (at, name, choice) => {
      const [, top, , bottom] = row(at);
      const bounds = [600, top, 1440, bottom];
      return [caption([0, top, 500, bottom], name), view('Spinner', bounds, {}, [caption(bounds, choice)])];
    };
    const { examples } = await build([rico('air', ...menu(0, 'Cabin', 'Economy'), ...menu(1, 'Meal', 'Select…'))]);
    expect(examples.map(({ pair, prompt }) => [pair.case, pair.answer, prompt.schema.required])).toEqual([
      ['pop-up-menu', 'Economy', ['cabin']],
    ]);
  });

  it('takes what a visible field holds, with the prompt that the daemon makes of the empty screen', async () => {
    const screen = (text, echo) =>
      rico(
        'cook',
        field(0, 'Dish', text),
        caption(row(1), echo),
        field(2, 'Side', 'Rice', { 'visible-to-user': false }),
      );
    const { examples } = await build([screen('Paella', 'Recipes for paella')]);
    const setting = new Filler().settingFor(readScreen(screen('', '')), {});
    const rules = new FormRules(setting.context.forms[0], setting);
    const decisions = rules.decide();
    const prompt = await buildFillPrompt(promptFormOf(decisions, rules));
    expect(examples.map(example => [example.pair.answer, example.prompt])).toEqual([['Paella', prompt]]);
  });
});

describe('what is no answer', () => {
  it('is a row that takes no tap among rows that do, or a result that has nothing of the query', async () => {
    const rows = ['Zuletzt', 'Lisboa', 'Lismore', 'Porto'].map((text, at) =>
      view('Layout', row(at + 1), { clickable: at > 0 }, [caption(row(at + 1), text)]),
    );
    const list = view('RecyclerView', [0, 580, 1440, 2000], {}, rows);
    const answersTo = async typed => (await build([rico('trips', field(0, 'Search a city', typed), list)])).answers;
    expect(await answersTo('')).toEqual(['Lisboa', 'Lismore', 'Porto']);
    expect(await answersTo('Lis')).toEqual(['Lisboa', 'Lismore']);
  });

  it("is a list's heading, by its words in another language or by its id", async () => {
    const answersOf = async (heading, id) => {
      const rows = [heading, 'Lisboa', 'Porto'].map((text, at) =>
        view('TextView', row(at + 1), { text, id: at ? 'item' : id }),
      );
      const list = view('RecyclerView', [0, 580, 1440, 2000], {}, rows);
      return (await build([rico('trips', field(0, 'Search a city', ''), list)])).answers;
    };
    for (const [heading, id] of [
      ['最近', 'item'],
      ['Recientes', 'item'],
      ['Недавние', 'item'],
      ['Near the sea', 'header'],
    ])
      expect(await answersOf(heading, id)).toEqual(['Lisboa', 'Porto']);
  });

  it("is a tester's entry that does not fit its field", async () => {
    const entries = [
      ['Amount', '-5'],
      ['Amount', 'INVABC3'],
      ['Comment', '1234'],
      ['Title', 'TestTitleTest2'],
      ['Message', 'hi_from_script'],
      ['Title', 'Testing waters'],
      ['Amount', '12.50'],
    ];
    const { answers, dropped } = await build(entries.map(([hint, text]) => rico('shop', field(0, hint, text))));
    expect([answers, dropped]).toEqual([['12.50', 'Testing waters'], { filler: 5 }]);
  });

  it('is the "All" of a filter, and a choice in words is never asked for as a number', async () => {
    const menu = (at, id, choice) => view('Spinner', row(at), { id }, [caption(row(at), choice)]);
    const { examples } = await build([
      rico('bus', menu(0, 'carrier', 'All companies'), menu(2, 'interval', 'Every month')),
    ]);
    expect(examples.map(({ pair }) => [pair.answer, pair.type])).toEqual([['Every month', 'other']]);
  });

  it('is a drop-down that sorts the page, or that shows its own name', async () => {
    const menu = (at, id, choice) => view('Spinner', row(at), { id }, [caption(row(at), choice)]);
    const menus = [menu(0, 'sort_by', 'Newest'), menu(2, 'blood_group', 'Blood type'), menu(4, 'cabin', 'Economy')];
    const { answers, dropped } = await build([rico('air', ...menus)]);
    expect([answers, dropped]).toEqual([['Economy'], { 'no-input': 1, placeholder: 1 }]);
  });
});

describe('empty fields', () => {
  const screen = rico('cook', field(0, 'Email', ''), field(1, 'Recipe title', ''), field(2, 'Password', ''));
  const pairsOf = async options => {
    const { examples, dropped } = await build([screen, screen], options);
    return [examples.map(({ pair }) => [originOf(pair), pair.answer]).sort(), dropped.unanswered];
  };
  const byRules = ['rules', expect.stringMatching(/@example\./)];

  it('give no pair unless asked to', async () => {
    expect(await pairsOf({})).toEqual([[], undefined]);
  });

  it("get the rules' value where that fits, a model's for words, and none for a secret", async () => {
    const asked = [];
    const askModel = async ({ fields }) => (asked.push(fields[0].widget), 'Lentil soup');
    expect(await pairsOf({ emptyFields: true, askModel })).toEqual([[['model', 'Lentil soup'], byRules], undefined]);
    expect(asked).toEqual(['Recipe title']);
  });

  it("are dropped where there is no model, or its value may be somebody's", async () => {
    expect(await pairsOf({ emptyFields: true })).toEqual([[byRules], 1]);
    expect(await pairsOf({ emptyFields: true, askModel: async () => 'Ask ann@gmail.com' })).toEqual([[byRules], 1]);
  });
});

describe('a placeholder', () => {
  it('is told by the hint, which also vouches for a value with a word like "add"', async () => {
    const screens = [
      field(0, 'Note', 'Add more salt'),
      field(0, 'Topic', 'Topic'),
      field(0, '', 'Enter a title', { id: 'a_title' }),
    ];
    expect((await build(screens.map(one => rico('notes', one)))).answers).toEqual(['Add more salt']);
  });

  it("is told by the same field on the app's other screens", async () => {
    const showing = text => dump(node('EditText', { id: 'headline', text, at: [40, 400, 1040, 520], focusable: true }));
    const { answers } = await build(['Shout it out', 'Shout it out', 'Shout it out', 'Otters thrive'].map(showing));
    expect(answers).toEqual(['Otters thrive']);
  });
});

describe('typing', () => {
  const showing = (text, id = 'entry_1') =>
    dump(node('EditText', { id, text, at: [40, 400, 1040, 520], focusable: true }));
  const casesOf = ({ examples }) => examples.map(({ pair }) => [pair.answer, pair.case]).sort();

  it("is seen in Rico's traces where an empty field was tapped, and not where the app filled it", async () => {
    const screen = (dish, side) => rico('cook', field(0, 'Dish', dish), field(1, 'Side', side));
    const built = await build({
      'cook/trace_0/view_hierarchies/100.json': screen('Paella', 'Rice'),
      'cook/trace_0/view_hierarchies/20.json': screen('Pae', ''),
      'cook/trace_0/view_hierarchies/9.json': screen('', ''),
      // The second is a swipe that starts on the other field.
      'cook/trace_0/gestures.json': {
        9: [[0.5, 0.19]],
        20: [
          [0.5, 0.27],
          [0.5, 0.6],
        ],
        100: [],
      },
    });
    expect([casesOf(built), built.dropped]).toEqual([
      [
        ['Paella', 'typed'],
        ['Rice', 'filled-content'],
      ],
      { unfinished: 1 },
    ]);
  });

  it("is seen in DroidBot's events, even of a text that reads like a label", async () => {
    const screens = { 1: showing('Enter a group name'), 2: showing('City') };
    const [{ packageName, resourceId }] = readScreen(screens[1]).widgets.filter(({ role }) => role === 'text-field');
    const event = { event_type: 'set_text', text: 'City', view: { package: packageName, resource_id: resourceId } };
    const built = await build({ ...screens, 'out/events/event_1.json': { event } });
    expect(casesOf(built)).toEqual([['City', 'typed']]);
    expect(built.examples[0].prompt.completion).toMatch(/the group name is "$/);
  });

  it('takes no personal detail or secret from a field that only its empty screen names', async () => {
    const named = async label =>
      (await build([label, label, 'Kowalski', 'Kowalski', 'Kowalski'].map(text => showing(text)))).examples;
    expect((await named('Last name')).map(({ pair }) => [pair.type, pair.isReplaced])).toEqual([['last-name', true]]);
    expect(await named('Password')).toEqual([]);
  });

  it('names a file of gestures that holds something else', async () => {
    await expect(build({ 'a/gestures.json': { wave: [1] } })).rejects.toThrow("Rico's gestures");
  });
});

it("takes neither a calculator's result nor a token", async () => {
  const fields = [
    field(0, 'Bill', '56.60'),
    field(1, 'Per person', '28.30'),
    field(2, 'Look up', 'aacc7c08efa040aa817ffb39'),
  ];
  const { answers, dropped } = await build([rico('tips', ...fields)]);
  expect([answers, dropped]).toEqual([['56.60'], { 'no-input': 1, secret: 1 }]);
});

it('drops passwords, and replaces personal details, also in what a shard would hold', async () => {
  const { answers, dropped, findings } = await build([
    rico(
      'mail',
      field(0, 'Email', 'j.doe@corp.com'),
      field(1, 'Password', 'hunter2hunter'),
      caption(row(2), 'Sent to k@corp.com'),
    ),
    rico('mail', field(0, 'Message', 'Call me on 415 555 2671')),
  ]);
  expect([answers, dropped]).toEqual([[expect.stringMatching(/^[\w.]+@example\.com$/)], { secret: 1, personal: 1 }]);
  expect(JSON.stringify(findings)).not.toMatch(/corp|hunter|2671/);
});

it('keeps the scheme of an address that it replaces', async () => {
  expect((await build([rico('relay', field(0, 'Server URL', 'ws://relay.corp.com/v1'))])).answers).toEqual([
    'ws://example.com',
  ]);
});

it('keeps short answers, and values in fields that have only an id', async () => {
  const screens = [field(0, 'State', 'CA'), field(0, '', 'Seattle', { id: 'city' })].map(one => rico('post', one));
  expect((await build([...screens, ...screens, ...screens])).answers).toEqual(['CA', 'Seattle']);
});

it('keeps no name from a field called "Name", and no address from a hint or a place', async () => {
  const { findings } = await build([
    rico(
      'club',
      field(0, 'Name', 'Zed Kowalski'),
      field(1, 'zedk@corp.com', ''),
      field(2, 'Destination', '742 Evergreen Terrace'),
    ),
  ]);
  expect(findings.candidates).toHaveLength(1);
  expect(JSON.stringify(findings)).not.toMatch(/Kowalski|zedk|Evergreen/);
});

it('drops duplicates, limits each app, and keeps each to one split', async () => {
  const dish = (app, at) => rico(app, field(0, 'Dish', `Stew no. ${at + 11}`));
  const small = Array.from({ length: 20 }, (_, at) => dish(`cook${String.fromCharCode(97 + at)}`, at));
  const large = Array.from({ length: 30 }, (_, at) => dish('chef', at));
  const { examples, dropped } = await build([...small, ...large, small[0]]);
  expect(dropped).toEqual({ duplicate: 1, 'app-limit': 25 });
  const appsIn = name => new Set(examples.filter(({ split }) => split === name).map(({ pair }) => pair.app)).size;
  expect(['train', 'validation', 'test'].map(appsIn)).toEqual([11, 2, 8]);
});

it("takes the value that mended a refusal in a session, and not the refused one or the user's", async () => {
  const widgets = [
    {
      type: 'field',
      id: 'title',
      label: 'Title',
      rules: [{ pattern: '.{30,}', message: 'Use at least 30 characters' }],
    },
    { type: 'field', id: 'city', label: 'City' },
    { type: 'button', text: 'Save', submit: true, go: 'done' },
  ];
  const screens = { start: { title: 'New', widgets }, done: { title: 'Saved' } };
  const app = createApp({ version: 1, package: 'com.example.a', name: 'A', screens });
  const runtime = testRuntime();
  const { id, follow } = await explore(app, { runtime, session: { values: { city: 'Tromsø' } } });
  await follow();
  const [{ stored, typed }, ...others] = acceptedIn(runtime.store, id);
  expect([typed.text.length >= 30, others]).toEqual([true, []]);
  const harvest = new Harvest();
  new Extractor({ seed: 0, apps: {} }).extract(deserializeScreen(stored), 'session', harvest, typed);
  const [{ pair, prompt }] = (await select(harvest.findings(), 0, 50)).examples;
  expect(pair).toMatchObject({ case: 'repair', answer: typed.text, constraints: { minLength: 30 } });
  expect(prompt.completion).toContain(`Use at least 30 characters". It has refused "${typed.after.refused[0]}"`);
});

it('gives the pairs nearest to a form as examples', async () => {
  const named = [
    ['Dish', 'Paella'],
    ['Airline', 'Condor'],
    ['Main dish', 'Goulash'],
  ];
  const { examples } = await build(named.map(([hint, text], at) => rico(`app${at}`, field(0, hint, text))));
  const [asked, ...others] = examples.map(({ pair }) => pair).sort((a, b) => b.answer.localeCompare(a.answer));
  const prompt = await buildFillPrompt(asked.form, await examplesFrom(others)(asked.form));
  expect(prompt.system).toMatch(/"Condor"[^]*\{"main_dish": "Goulash"\}$/);
  expect(prompt.completion).toMatch(/is "Goulash"\n\n.* is "$/);
});

it('opens a pair of the last release, which has a made-up value for each other field', async () => {
  const fields = [
    { widget: 'Country', local: [], rules: [], known: 'Japan' },
    { widget: 'City', local: [], rules: [] },
  ];
  const stored = { appName: 'Roam', activityName: '', category: 'geography', inputCount: 2, language: 'en', fields };
  const rest = { app: 'a', source: 'a', case: 'accepted', type: 'city', answer: 'Kobe', byRules: '', constraints: {} };
  const { completion } = await buildFillPrompt(pairSchema.parse({ ...rest, form: stored }).form);
  expect(completion).toMatch(/The form also asks for "Country"\. Please input city, the city is "$/);
});
