import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeLogicStep, readLogic, writeLogic } from '../../src/guide/abstraction/logic-file.js';
import { planFor } from '../../src/guide/plan/plan.js';
import { lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import { Library } from '../../src/guide/library/library.js';
import { scratchFolder } from '../support/scratch.js';

const plan = (goal, options = {}) =>
  planFor(goal, {
    library: new Library(undefined),
    similarity: lexicalSimilarity(),
    signal: new AbortController().signal,
    ...options,
  });
/** The first way of each step that every app has. */
const outline = ({ logic }) =>
  logic.steps
    .filter(step => !step.isOptional)
    .map(({ ways: [way] }) => describeLogicStep({ ways: [way] }) + (way.value === undefined ? '' : ` = ${way.value}`));

const step = (action, widget, more = {}) => ({ ways: [{ action, widget, ...more }] });
const click = text => step('click', { kind: 'control', text });
const edit = (label, value) => step('edit', { kind: 'field', label }, { value });
const libraryOf = (...entries) => {
  const library = new Library(undefined);
  for (const entry of entries) library.add({ category: 'to-do', ...entry });
  return library;
};

describe('a goal', () => {
  test.each([
    ['open settings, then set the name to Ada', ['click "Settings"', 'edit "name" = Ada']],
    [
      "search for 'lamp' and add the first result to the cart",
      ['edit "Search" = lamp', 'press enter', 'click "Add to cart"'],
    ],
    ['search for a red backpack', ['edit "Search" = red backpack', 'press enter']],
    ['search for a product', ['edit "Search products"', 'press enter']],
    ['find salt and pepper', ['edit "Search" = salt and pepper', 'press enter']],
    ['turn on dark theme', ['turn on "dark theme"']],
    ['turn the sound off', ['turn off "sound"']],
    ['create an account', ['edit "Email"', 'click "Sign up"']],
    ['log in as ada with password x1', ['edit "Email" = ada', 'edit "Password" = x1', 'click "Sign in"']],
    ['tap "Save and close" and check that "Saved" is shown', ['click "Save and close"', 'present "Saved"']],
    ['type hello into the message field; press enter', ['edit "message" = hello', 'press enter']],
    ['scroll down, long press Inbox and go back', ['scroll up', 'long-press "Inbox"', 'press back']],
    ['calculate 7 * 6', ['click "7"', 'click "×"', 'click "6"', 'click "="']],
    ['visit example.org', ['edit "URL" = example.org', 'press enter']],
    ['add a recipe called Soup', ['edit "recipe name" = Soup', 'click "Save"']],
    ['delete the note "Old"', ['click "Delete"', 'absent "Old"']],
    ['delete all tasks', ['click "delete all tasks"']],
    ['search for flights from Oslo to Rome', ['edit "From" = Oslo', 'edit "To" = Rome', 'click "Search flights"']],
  ])('%s', async (goal, steps) => expect(outline(await plan(goal))).toEqual(steps));

  test.each([
    'add a to-do and remove it',
    'add and remove a task',
    'add a task, then delete the task',
    'remove a to-do',
  ])('"%s" adds one item, and removes that one', async goal =>
    expect(outline(await plan(goal))).toEqual([
      'edit "Title"',
      'click "Save"',
      'present the text of step 2',
      'click "Delete" beside the text of step 2',
      'absent the text of step 2',
    ]),
  );

  test('"it" follows an item through a new name', async () => {
    const steps = outline(await plan('add a task called One, rename it to Two and delete it'));
    expect(steps.filter(line => line.startsWith('edit'))).toEqual(['edit "Title" = One', 'edit "Title" = Two']);
    expect(steps.at(-1)).toBe('absent the text of step 7');
  });

  test('names the product that is to be picked', async () => {
    const { logic } = await plan('add the Desk lamp to the cart');
    expect(logic.steps[0].ways).toEqual([{ action: 'click', widget: { text: 'Desk lamp' } }]);
  });

  test.each([
    'sign in with password zqx-1',
    'sign in as ada / zqx-1',
    'type "zqx-1" into the password field',
    'change the PIN to zqx-1',
  ])('"%s" keeps its secret in the step that types it', async goal => {
    const { logic, notes } = await plan(goal, { ablate: goal.includes('PIN') ? ['retrieval'] : [] });
    expect(logic.steps.flatMap(({ ways }) => ways.map(way => way.value))).toContain('zqx-1');
    expect([logic.summary, ...notes, ...logic.steps.map(describeLogicStep)].join()).not.toContain('zqx');
  });

  test('is refused when empty or endless', async () => {
    await expect(plan('  ')).rejects.toThrow('empty');
    await expect(plan('tap '.repeat(300))).rejects.toThrow('1000 characters');
  });
});

describe('retrieval and fusion', () => {
  const adding = [click('New'), edit('Title', 'Sample'), click('Save'), step('present', { text: 'Sample' })];
  const gone = step('absent', { text: 'Sample' });
  const swiping = {
    summary: 'Add a task and remove it',
    app: 'a',
    steps: [...adding, step('swipe', { text: 'Sample' }, { direction: 'right' }), gone],
  };
  const holding = {
    summary: 'Delete a task',
    app: 'b',
    steps: [click('Skip'), ...adding, step('long-press', { text: 'Sample' }), click('Delete'), gone],
  };

  test('given tests become one, with alternatives and optional steps, and without their values', async () => {
    const { logic } = await plan('', { from: [swiping, holding] });
    expect(logic.steps.map(describeLogicStep)).toEqual([
      'click "Skip" (optional)',
      'click "New"',
      'edit "Title"',
      'click "Save"',
      'present the text of step 3',
      'swipe right on the text of step 3, or long-press the text of step 3',
      'click "Delete" (optional)',
      'absent the text of step 3',
    ]);
    expect(JSON.stringify(logic)).not.toContain('Sample');
  });

  test('a retrieved test does not add the item a second time', async () => {
    const result = await plan('add a task called Milk and remove it', { library: libraryOf(swiping, holding) });
    expect(result.sources.map(({ app }) => app)).toEqual([undefined, 'a', 'b', undefined]);
    expect(outline(result).filter(line => line.startsWith('edit'))).toEqual(['edit "Title" = Milk']);
  });

  test('a test of adding that tidies up after itself only adds', async () => {
    const library = libraryOf({ ...swiping, summary: 'Add a task' });
    const result = await plan('add the task "Milk"', { library, ablate: ['fusion'] });
    expect(outline(result)).toEqual([
      'click "New"',
      'edit "Title" = Milk',
      'click "Save"',
      'present the text of step 2',
    ]);
  });

  test('the same app comes first, and an excluded one never', async () => {
    const library = libraryOf(swiping, holding);
    const appsFor = async options =>
      (await plan('remove a task', { library, ...options })).sources.map(({ app }) => app);
    expect(await appsFor({ app: 'b' })).toEqual(['b', 'a', undefined]);
    expect(await appsFor({ app: 'b', excludeApp: 'b' })).toEqual(['a', undefined]);
    expect(await appsFor({ ablate: ['fusion'] })).toEqual(['a']);
    expect(await appsFor({ ablate: ['retrieval'] })).toEqual([]);
  });

  test("a source's value stays only where the function is about it and the goal gives none", async () => {
    const steps = [edit('Search', 'lamp'), { ways: [{ action: 'enter' }] }, step('present', { text: '3 found' })];
    const from = [{ summary: 'Search', category: 'shopping', steps }];
    expect(outline(await plan('search', { from }))).toEqual([
      'edit "Search" = lamp',
      'press enter',
      'present "3 found"',
    ]);
    expect(outline(await plan('search for chair', { from }))).toEqual(['edit "Search" = chair', 'press enter']);
  });

  test('the starter library has 60 functions in 13 categories, and each is found by its summary', async () => {
    const entries = new Library(undefined).entries();
    const specific = entries.filter(({ category }) => category !== 'general');
    expect(specific.length).toBeGreaterThanOrEqual(60);
    expect(new Set(specific.map(({ category }) => category)).size).toBe(13);
    const found = [];
    for (const { summary, category } of entries)
      found.push((await plan(summary.replace('{thing}', 'gadget'), { category })).sources[0]?.summary);
    expect(found).toEqual(entries.map(({ summary }) => summary));
  });
});

describe('a logic file', () => {
  const read = text => readLogic(join(scratchFolder({ 'logic.yaml': text }), 'logic.yaml'));

  test('reads back as it was written, a line a step', () => {
    const steps = new Library(undefined)
      .entries()
      .filter(({ setup }) => setup)
      .slice(0, 12);
    for (const { summary, steps: written } of [...steps, { summary: 'no: #1', steps: [edit('a: "b"', '007\n')] }]) {
      const text = writeLogic({ summary, steps: written });
      expect(text.trimEnd().split('\n')).toHaveLength(3 + written.length);
      expect(read(text)).toEqual({ summary, steps: written });
    }
  });

  test.each([
    ['- tap: Save', /logic.yaml:5: .*tap: unknown key/],
    ['- present: { shows: task }', /logic.yaml:5: no earlier edit has "as: task"/],
    ['- { click: Save, edit: Title }', /logic.yaml:5: a step has one action/],
    ['- { click: Save, value: x }', /logic.yaml:5: only an edit/],
  ])('%s is reported with its line', (line, message) => {
    expect(() => read(`version: 1\nsummary: x\nsteps:\n  - click: Add\n  ${line}\n`)).toThrow(message);
  });

  test('of a later version is refused', () => expect(() => read('version: 2\nsteps: 1')).toThrow('newer Fillip'));
});
