import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rankingOf } from '../../bench/matching/ranking.js';
import { conceptsOf, lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import { describeWidgets } from '../../src/guide/matching/describe.js';
import { scoreWidgets, textsOf, thresholds } from '../../src/guide/matching/match.js';
import { scratchFolder } from '../support/scratch.js';
import { button, contextOf, dump, form, node, text } from '../support/screens.js';

const lexical = lexicalSimilarity();
const descriptionsOf = xml => describeWidgets(contextOf(xml)).map(({ description }) => description);

function bestOf(source, candidates) {
  const scores = scoreWidgets(source, candidates, lexical);
  const score = Math.max(...scores);
  expect(scores.filter(other => other === score)).toHaveLength(1);
  return { ...candidates[scores.indexOf(score)], score };
}

const rows = (...titles) =>
  node(
    'androidx.recyclerview.widget.RecyclerView',
    { at: [0, 400, 1080, 2400] },
    ...titles.map((title, at) => {
      const top = 400 + at * 200;
      return node(
        'LinearLayout',
        { at: [0, top, 1080, top + 200], clickable: true },
        text(title, [40, top, 900, top + 90]),
      );
    }),
  );

describe('lexical similarity', () => {
  it.each([
    ['btnSignIn', ['sign-in']],
    ['Log in', ['sign-in']],
    ['Deleting the reminders', ['delete', 'reminder']],
    ['addtask', ['add', 'task']],
    ['+', ['add']],
    ['News settings', ['article', 'settings']],
    ['Passwort', ['password']],
    ['登录', ['sign-in']],
  ])('reads %s', (text, concepts) => expect(conceptsOf(text)).toEqual(concepts));

  it('puts the same words before synonyms, those before relatives, and opposites nowhere', () => {
    const scores = ['Saving', 'Keep', 'OK', 'Add', 'Cancel'].map(other => lexical.between('save', other));
    expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
    expect([scores[0], scores.at(-1)]).toEqual([1, 0]);
    expect(lexical.between('sign in', 'Sign out')).toBe(0);
  });

  it('finds symbols like themselves, and nothing like an empty text', () => {
    expect([lexical.between('÷', '÷'), lexical.between('÷', '×'), lexical.between('', '')]).toEqual([1, 0, 0]);
  });

  it("takes the user's words over its own", () => {
    const content = '\uFEFFversion: 1\r\nconcepts:\r\n  cart: tote, bin\r\nignored: acme\r\n';
    const own = lexicalSimilarity(join(scratchFolder({ 'words.yaml': content }), 'words.yaml'));
    expect(own.between('acme_tote', 'Basket')).toBeGreaterThan(0.8);
    expect(own.between('Bin', 'Delete')).toBe(0);
    expect(lexical.between('Tote', 'Basket')).toBe(0);
  });

  it('names the line of a mistake in a thesaurus', () => {
    const folder = scratchFolder({ 'words.yaml': 'version: 1\nconcept:\n  cart: tote\n' });
    expect(() => lexicalSimilarity(join(folder, 'words.yaml'))).toThrow(/words\.yaml:2/);
  });
});

describe('describing a screen', () => {
  it('goes from the top left to the bottom right, and leaves out bare layouts', () => {
    const xml = dump(
      button('Last', [40, 900, 500, 1000]),
      button('Right', [600, 495, 1000, 600]),
      node('LinearLayout', { at: [0, 500, 550, 600] }, text('Left', [40, 510, 500, 590])),
    );
    expect(descriptionsOf(xml).map(({ kind, text }) => `${kind} ${text}`)).toEqual([
      'text Left',
      'control Right',
      'control Last',
    ]);
  });

  it('names a row by its title, a switch by its line, and an overlay by what it covers', () => {
    const xml = dump(
      rows('Sound'),
      text('Backups', [40, 1000, 600, 1100]),
      node('Switch', { at: [900, 1000, 1040, 1100], checkable: true }),
      text('Help', [40, 1500, 600, 1600]),
      node('View', { at: [0, 1480, 1080, 1620], clickable: true }),
    );
    const controls = descriptionsOf(xml).filter(({ kind }) => kind === 'control');
    expect(controls.map(({ label }) => label)).toEqual(['Sound', 'Backups', 'Help']);
  });

  it('tells what a field holds, unless that is a secret', () => {
    const descriptions = descriptionsOf(
      form(
        { hint: 'City', text: 'Oslo' },
        { hint: 'Password', text: 'hunter2!', password: true },
        { id: 'com.example.app:id/password_again', text: 'hunter2!' },
        { hint: 'CVV', text: '4821' },
        { id: 'com.example.app:id/pwd', text: 'hunter2', password: true },
      ),
    );
    expect(descriptions[0]).toMatchObject({ kind: 'field', hint: 'City', text: 'Oslo' });
    expect(JSON.stringify(descriptions)).not.toMatch(/hunter2|4821/);
  });
});

describe('matching', () => {
  it('is sure of a synonym, and finds nothing plausible where there is no counterpart', () => {
    const screen = descriptionsOf(dump(rows('Light theme', 'Night mode', 'Language')));
    const best = bestOf({ kind: 'control', text: 'dark theme' }, screen);
    expect(best.label).toBe('Night mode');
    expect(best.score).toBeGreaterThan(thresholds.sure);
    expect(Math.max(...scoreWidgets({ text: 'sign out' }, screen, lexical))).toBeLessThan(thresholds.plausible);
  });

  it('is not sure of a widget that shares only a part of the words', () => {
    const candidates = [{ text: 'Delete account' }, { text: 'Edit task' }];
    expect(Math.max(...scoreWidgets({ text: 'delete task' }, candidates, lexical))).toBeLessThan(thresholds.sure);
  });

  it('tells the button that ends a form from the one that opens it', () => {
    const candidates = [
      { kind: 'control', id: 'fab_new_note' },
      { kind: 'control', description: 'Done' },
      { kind: 'control', text: 'Cancel' },
    ];
    expect(bestOf({ kind: 'control', text: 'Save', id: 'add_note' }, candidates).description).toBe('Done');
    expect(bestOf({ kind: 'control', text: 'Create a memo' }, candidates).id).toBe('fab_new_note');
  });

  it('types into a field and not into its heading', () => {
    const screen = descriptionsOf(form({ heading: 'Surname' }, { hint: 'Family name' }, { hint: 'Given name' }));
    expect(bestOf({ kind: 'field', label: 'Surname' }, screen).hint).toBe('Family name');
  });

  it('matches the first story of one list with the first of another', () => {
    const [source] = descriptionsOf(dump(rows('Rain is expected over the whole weekend', 'Two')));
    const titles = ['Seven ways to keep basil alive indoors', 'A bridge closes for three long weeks'];
    expect(bestOf(source, descriptionsOf(dump(rows(...titles)))).label).toBe(titles[0]);
  });

  it('scores from 0 to 1 whatever else is on the screen, and compares only the texts that it announced', () => {
    const screen = [...descriptionsOf(form({ heading: 'Welcome' }, 'E-mail', { button: 'Join', id: 'go' })), {}];
    const announced = new Set(['', ...textsOf(screen)]);
    const between = (a, b) => (expect([a, b].filter(text => !announced.has(text))).toEqual([]), lexical.between(a, b));
    for (const source of screen) {
      const scores = scoreWidgets(source, screen, { between });
      expect(scores.every(score => score >= 0 && score <= 1)).toBe(true);
      expect(screen.flatMap(candidate => scoreWidgets(source, [candidate], lexical))).toEqual(scores);
    }
  });
});

it('ranks a tie as a miss, and by the best of the right candidates', () => {
  expect(rankingOf([0.5, 0.5, 0.9], [0]).rank).toBe(2.5);
  expect(rankingOf([0.1, 0.5, 0.9, 0.9], [0, 2, 3]).rank).toBe(1);
});
