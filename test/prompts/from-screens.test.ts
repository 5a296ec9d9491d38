import { expect, it } from 'vitest';
import { Filler } from '../../src/fill/filler.js';
import { FormRules } from '../../src/fill/form-rules.js';
import { promptFormOf } from '../../src/fill/model-prompt.js';
import { buildFillPrompt } from '../../src/prompts/fill-prompt.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { button, contextOf, dump, input, node, text } from '../support/screens.js';

const at = [100, 600, 1000, 720];
const [above, below] = [
  [100, 540, 900, 595],
  [100, 725, 900, 780],
];

async function promptOf(...widgets) {
  const setting = new Filler({ apps: { 'com.example.app': { name: 'Shelf' } } }).settingFor(
    readScreen(dump(...widgets)),
    {},
  );
  const rules = new FormRules(setting.context.forms[0], setting);
  return (await buildFillPrompt(promptFormOf(rules.decide().slice(0, 1), rules))).completion;
}

it.each([
  ['restaurant', { id: 'expense_description' }],
  ['Group meeting', { id: 'event_title', focused: true }],
  ['MeetAtTheOldPlace', {}],
  ['Notes_2024_03_05', {}],
  ['<ann@example.com>,', {}],
  ['Plan for Friday: pick up the flowers and water the garden', {}],
])('takes "%s" for content, though it has the word of a kind', async (content, attributes) => {
  const field = input({ at, text: content, ...attributes });
  expect(contextOf(dump(field)).fields[0].value).toBe(content);
  expect(await promptOf(field)).not.toMatch(/restaurant|meet|2024|ann|flowers/i);
});

it.each([
  ['Title', { id: 'group_name', focused: true }],
  ['Responsible teacher', { id: 'etTeacher' }],
  ['Tell us what happened, and where you were at the time', {}],
])('still takes "%s" for a placeholder', (placeholder, attributes) => {
  expect(contextOf(dump(input({ at, text: placeholder, ...attributes }))).fields[0].value).toBe('');
});

it('names a search box by neither a headline above it nor a result under it', async () => {
  const box = input({ at, id: 'search_src_text' });
  const prompt = await promptOf(text('Storm hits the coast', above), box, text('Ten ways to bake bread', below));
  expect(prompt).toMatch(/Please search "$/);
  expect(prompt).not.toMatch(/bread/);
});

it('names no field by an icon that lies on it', async () => {
  const icon = node('android.view.View', { at: [110, 620, 190, 700], desc: 'Attach a picture', clickable: true });
  expect(await promptOf(input({ at, text: 'Text message' }), icon)).toMatch(/the text message is "$/);
});

it('does not search for the app itself', async () => {
  expect(await promptOf(input({ at, hint: 'Search Shelf' }))).toMatch(/Please search shelf for "$/);
});

it("says a label's unit and example once", async () => {
  expect(await promptOf(input({ at, hint: 'Weight (kg)' }))).toContain('The weight is [MASK] kg.');
  expect(await promptOf(input({ at, hint: 'Crop (e.g., Paddy)' }))).toMatch(/"like 'Paddy'"\. Please input crop,/);
});

it('keeps advice under a field, and not the name of the next control', async () => {
  const field = input({ at, hint: 'Title' });
  expect(await promptOf(field, text('Shown to all your guests', below))).toContain('Shown to all your guests');
  expect(await promptOf(field, text('Colour', below))).not.toContain('Colour');
});

it('says that a field has no label, and does not name it by the heading of its section', async () => {
  const prompt = await promptOf(text('Basics', [100, 420, 900, 480]), input({ at }));
  expect(prompt).toMatch(/The input has no label\. Above the input stands "Basics"\. Please input text,/);
});

it('names a field by a heading that asks for something', async () => {
  const prompt = await promptOf(text('Enter your nickname', [100, 420, 900, 480]), input({ at }));
  expect(prompt).toMatch(/your nickname is "$/);
});

it.each([
  ['Start date (MM/DD/YYYY)', 'The start date is [MASK].'],
  ['Village / Town', 'Please input village town,'],
  ['ابحث برقم القضية أو المحكمة أو الخصم', 'المحكمة أو is "'],
])('quotes the label "%s", of which a pattern holds only a part', async (hint, pattern) => {
  const prompt = await promptOf(input({ at, hint }));
  expect(prompt).toContain(`The input's label is "${hint}".`);
  expect(prompt).toContain(pattern);
});

it.each([
  [{ id: 'zero_state_search_omnibox' }, 'Please search "'],
  [{ id: 'add_update_shipping_address_city' }, 'the city is "'],
  [{ id: 'expense_description' }, 'the expense description is "'],
  [{ hint: 'Type to search' }, 'Please type to search "'],
  [{ hint: 'Notes (optional)' }, 'comment. Please input notes, the notes is "'],
])('ends the prompt of %j in %s', async (attributes, end) => {
  expect((await promptOf(input({ at, ...attributes }))).slice(-end.length)).toBe(end);
});

it('shows an example inside a field as that, and not as its name', async () => {
  const prompt = await promptOf(input({ at }, text('https://api.example.com/v1', [120, 630, 800, 690])));
  expect(prompt).toMatch(/The empty input shows "https:\/\/api\.example\.com\/v1"\..* the url is "$/);
});

it("gives a button's caption only where a person could read it", async () => {
  const promptWith = caption => promptOf(input({ at, hint: 'City' }), button(caption, [100, 900, 1000, 1020]));
  expect(await promptWith('Save')).toContain('Its button is "Save".');
  expect(await promptWith('saveBtn')).not.toContain('saveBtn');
});
