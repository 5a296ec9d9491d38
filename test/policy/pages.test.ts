import { describe, expect, it } from 'vitest';
import { pursuing } from '../support/goals.js';
import { button, contextOf, dump, input, node, text } from '../support/screens.js';

const line = (at, left = 0, right = 1080) => [left, 200 + at * 120, right, 300 + at * 120];
const view = (attributes, ...children) => node('android.view.View', attributes, ...children);
const link = (desc, at) => view({ desc, at, clickable: true, focusable: true });
const field = (label, at, value = '') => [
  text(label, line(at, 0, 300)),
  input({ at: line(at, 320), id: label.toLowerCase(), text: value }),
];
const page = (title, ...children) =>
  contextOf(dump(node('android.webkit.WebView', { text: title, scrollable: true }, ...children.flat())), {
    wholePages: true,
  });
const pressed = ({ action }) => action.target?.label;

describe('a form on a page', () => {
  const editor = (title = '', ...more) =>
    page('New article', field('Title', 1, title), field('Topics', 2), button('Create', line(3)), ...more);

  it('gets the values of the goal, and no others', async () => {
    expect((await pursuing('Add an article called "Tides"')(editor())).order).toMatchObject({
      fields: [{ value: 'Tides' }],
      isSparing: true,
    });
  });

  it('is scrolled to if it is below the screen', async () => {
    const below = [0, 2400, 1080, 2400];
    const long = page(
      'New article',
      text('Rules', line(0)),
      input({ at: below, id: 'title' }),
      button('Create', below),
    );
    expect((await pursuing('Add an article called "Tides"')(long)).action).toMatchObject({
      type: 'swipe',
      direction: 'up',
    });
  });

  it('takes a comment once, though its box comes back under another id', async () => {
    const box = id => [input({ at: line(3), id, hint: 'Leave a comment' }), button('Comment', line(4))];
    const next = pursuing('Comment "Well put"');
    await next(page('Tides', box('editor_1')));
    const after = await next(page('Tides', text('Well put', line(1)), box('editor_2')));
    expect([after.form, after.isReached]).toEqual([undefined, true]);
  });

  it('is saved after the option that says the verb is chosen', async () => {
    const option = checked =>
      node('RadioButton', { text: 'accept', at: line(2), checkable: true, clickable: true, checked });
    const offer = checked =>
      page('Offer Tides', text('Tides', line(0)), option(checked), button('Submit changes', line(3)));
    const next = pursuing('Accept the offer "Tides"');
    await next(offer(false));
    expect(pressed(await next(offer(true)))).toBe('Submit changes');
  });

  it('is not done by a preview of it', async () => {
    const after = async screen => {
      const next = pursuing('Add an article called "Tides"');
      await next(editor());
      return (await next(screen)).isReached ?? false;
    };
    const shown = text('Tides', line(5));
    expect([await after(editor('Tides', shown)), await after(page('Articles', shown))]).toEqual([false, true]);
  });

  it("is not for a new item if it holds another's words", async () => {
    const screenOf = title => page('Articles', field('Title', 1, title), button('Create', line(2)));
    const begins = async title => (await pursuing('Add an article called "Tides"')(screenOf(title))).form !== undefined;
    expect([await begins('Mail settings'), await begins('Untitled')]).toEqual([false, true]);
  });

  it('is not sent without a word that stands before its noun', async () => {
    const goal = 'Add a featured article with the title "Tides" and the topics "sea"';
    const box = node('CheckBox', { text: 'Featured', at: line(0), checkable: true, clickable: true });
    const withBox = page('New article', box, field('Title', 1), field('Topics', 2), button('Create', line(3)));
    expect((await pursuing(goal)(editor())).form).toBeUndefined();
    expect((await pursuing(goal)(withBox)).reason).toBe('sets "Featured"');
  });

  it.each([
    ['Save an article called "Tides" as a draft', 'Save draft'],
    ['Publish an article called "Tides"', 'Publish'],
  ])('is sent for "%s" by its own button', async (goal, caption) => {
    const buttons = ['Save draft', 'Publish'].map((name, at) => button(name, line(2 + at)));
    const { suggestion } = await pursuing(goal)(page('New article', field('Title', 1), buttons));
    expect(suggestion.name).toBe(caption);
  });

  it('is not published by Enter, where its button for that has gone', async () => {
    const after = async ended => {
      const next = pursuing('Publish an article called "Tides"', { ended });
      await next(page('New article', field('Title', 1), button('Publish', line(2))));
      return (await next(page('Articles', text('Tides', line(1))))).isReached ?? false;
    };
    expect([await after({ button: undefined }), await after({})]).toEqual([false, true]);
  });

  it('is sent by its button that saves, where the first has drawn no answer', async () => {
    const buttons = [button('Confirm changes', line(0)), field('Title', 1), button('Add', line(2))];
    const next = pursuing('Add an article called "Tides"', { ended: { result: 'unknown', button: 'Add' } });
    await next(page('New article', ...buttons));
    const after = await next(page('New article', ...buttons, text('Tides', line(4))));
    expect([pressed(after), after.isReached]).toEqual(['Confirm changes', undefined]);
  });

  it('shows nothing of what was saved when Back has brought it up again', async () => {
    const profile = city => page('Profile', field('City', 1, city), button('Save', line(2)));
    const next = pursuing('Set my city to Oslo');
    await next(profile('Rome'));
    expect((await next(page('Start', text('Nothing new', line(1))))).action.type).toBe('back');
    expect((await next(profile('Oslo'))).isReached).not.toBe(true);
  });
});

it("presses the item's own link in a table whose body is a node of its own", async () => {
  const row = (name, at) => view({ at: line(at) }, link(name, line(at, 0, 500)), link('Trash', line(at, 600, 900)));
  const body = view({ at: [0, 320, 1080, 540] }, row('Imprint', 1), row('Sample page', 2));
  const table = page('Pages', node('GridView', { at: [0, 320, 1080, 540] }, body));
  expect((await pursuing('Trash the sample page')(table)).action.target.bounds).toEqual(line(2, 600, 900));
});

it('takes no search that found nothing for one that found what the page had before', async () => {
  const wiki = (...more) =>
    page('Wiki', field('Search', 0), button('Search', line(1)), text('Tides', line(5)), ...more);
  const after = async goal => {
    const next = pursuing(goal);
    await next(wiki());
    return (await next(wiki(text('No match', line(2))))).isReached ?? false;
  };
  expect([await after('Search for moon and check that "Tides" is found'), await after('Search for moon')]).toEqual([
    false,
    true,
  ]);
});

describe('the search of a site', () => {
  const bar = (...names) => names.map((name, at) => link(name, line(at)));

  it('waits for a page that has only its title', async () => {
    expect((await pursuing('Add a milestone')(page('Dashboard'))).action.type).toBe('wait');
  });

  it('tries the section that usually holds the thing, and links in a bar before those in the text', async () => {
    const prose = [text('Read how it all began in', line(0)), link('our story', line(1)), text('Or go on.', line(2))];
    const start = page(
      'Start',
      prose,
      ['Code', 'Issues', 'Wiki'].map((name, at) => link(name, line(3 + at))),
      [text('Made by us.', line(8)), text('All rights reserved.', line(9))],
    );
    const firsts = ['Add a milestone', 'Add a snippet'].map(async goal => pressed(await pursuing(goal)(start)));
    expect(await Promise.all(firsts)).toEqual(['Issues', 'Code']);
  });

  it('goes on into the menu that it has unfolded', async () => {
    const names = ['Start', 'Media', 'Comments', 'Tools', 'Excerpt archive log', 'Settings'];
    const next = pursuing('In the settings, set the excerpt length to 5');
    expect(pressed(await next(page('Start', bar(...names))))).toBe('Settings');
    expect(pressed(await next(page('Start', bar(...names, 'Reading'))))).toBe('Reading');
  });
});
