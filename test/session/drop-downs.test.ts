import { describe, expect, test } from 'vitest';
import { button, dump, input, node, text } from '../support/screens.js';
import { scripted, summary } from '../support/sessions.js';

const at = top => [40, top, 1040, top + 120];

describe("Material's exposed drop-down", () => {
  const page = (heading, name, shown) =>
    dump(
      text(heading, at(100)),
      input({ at: at(400), id: 'app:id/name', text: name }),
      node('Spinner', { at: at(600), id: 'app:id/actv_genre', text: shown, clickable: true, focusable: true }),
      button('Save', at(800)),
    );
  const list = dump(
    node(
      'ListView',
      { at: [40, 720, 1040, 1200] },
      ...['Crime', 'Poetry'].map((row, n) => text(row, at(720 + n * 120))),
    ),
  );

  /** The answers from the typed title on, where the drop-down first shows `shown`. */
  async function answersTo(shown, chosen) {
    const { next } = scripted();
    const { action } = await next(page('New book', 'Title', shown));
    const screens = [page('New book', action.text, shown), list, page('New book', action.text, chosen)];
    const answers = [];
    for (const screen of screens) answers.push(summary(await next(screen)));
    return answers;
  }

  test('is chosen from, though a dump shows its hint as a choice', async () => {
    expect(await answersTo('Favourite genre', 'Crime')).toEqual(['tap Favourite genre', 'tap Crime', 'tap Save']);
  });

  test('is named by its id where the dump has no hint', async () => {
    expect(await answersTo('', 'Crime')).toEqual(['tap genre', 'tap Crime', 'tap Save']);
  });

  test("keeps the app's own choice", async () => {
    expect(await answersTo('Poetry', 'Poetry')).toEqual(['tap Poetry', 'tap Poetry', 'tap Save']);
  });

  test('is closed again if it has no rows', async () => {
    const { next } = scripted();
    const filled = page('New book', (await next(page('New book', 'Title', ''))).action.text, '');
    const answers = [await next(filled), await next(dump()), await next(filled)];
    expect(answers.map(summary)).toEqual(['tap genre', 'back', 'tap Save']);
  });

  test("is not opened on an item of the user's", async () => {
    expect(summary(await scripted().next(page('Edit book', 'Middlemarch', 'Novel')))).toBe('tap Save');
  });
});

describe('a field that takes no text', () => {
  const icon = node('Button', { at: [920, 600, 1040, 720], clickable: true });
  const page = (title, time, ...inside) =>
    dump(
      input({ at: at(400), id: 'app:id/title', hint: 'Title', text: title }),
      input({ at: at(600), id: 'app:id/time', hint: 'Time', text: time }, ...inside),
      button('Save', at(800)),
    );
  const clock = dump(node('TimePicker', { at: at(900) }), button('OK', at(1200), { id: 'android:id/button1' }));

  async function refusing(...inside) {
    const session = scripted();
    const title = (await session.next(page('', '', ...inside))).action.text;
    expect(summary(await session.next(page(title, '', ...inside)))).toBe('type Time');
    await session.report({ type: 'failed', cause: 'typing-failed', text: '' });
    return { ...session, showing: time => page(title, time, ...inside) };
  }

  test('is filled from the picker that its button opens', async () => {
    const { next, showing } = await refusing(icon);
    expect((await next(showing(''))).action).toMatchObject({ type: 'tap', target: { bounds: [920, 600, 1040, 720] } });
    expect([summary(await next(clock)), summary(await next(showing('9:15')))]).toEqual(['tap OK', 'tap Save']);
  });

  test('is filled from the picker that the attempt to type has opened', async () => {
    const { next, showing } = await refusing();
    expect([summary(await next(clock)), summary(await next(showing('9:15')))]).toEqual(['tap OK', 'tap Save']);
  });

  test('keeps what the app has put there', async () => {
    const { next, showing } = await refusing(icon);
    expect(summary(await next(showing('9:15')))).toBe('tap Save');
  });

  test('is left empty where nothing opens, and the form is still submitted', async () => {
    const { steps, showing } = await refusing();
    expect(await steps(showing(''), 3)).toEqual(['tap Time', 'tap Time', 'tap Save']);
  });
});
