import { describe, expect, it } from 'vitest';
import { readContext } from '../../src/context/screen-context.js';
import { readScreen } from '../../src/screen/read-screen.js';

const node = (className, attributes = {}, ...children) => {
  const all = {
    index: 0,
    text: '',
    'resource-id': '',
    class: `android.widget.${className}`,
    package: 'com.app',
    password: false,
    'scroll-type': 'none',
    ...attributes,
  };
  return `<node ${Object.entries(all)
    .map(([key, value]) => `${key}="${value}"`)
    .join(' ')}>${children.join('')}</node>`;
};
const tree = (...children) => `<?xml version="1.0" encoding="UTF-8"?>${node('FrameLayout', {}, ...children)}`;
const field = (text, id = '') => node('EditText', { text, 'resource-id': id && `com.app:id/${id}`, clickable: true });
const caption = text => node('TextView', { text });
const button = text => node('Button', { text, clickable: true });
const read = dump => readContext(readScreen(dump));

describe('the trees that Ape saves', () => {
  it('tells labels from the messages between fields, with no bounds to go by', () => {
    const { screen, fields, forms } = read(
      tree(
        caption('City'),
        field(''),
        caption('We do not deliver there.'),
        caption('Phone'),
        field(''),
        button('Save'),
      ),
    );
    expect(screen.format).toBe('ape');
    expect(fields).toMatchObject([
      { label: 'City', type: 'city', helper: 'We do not deliver there.' },
      { label: 'Phone', type: 'phone' },
    ]);
    expect(forms.map(({ submit }) => submit.text)).toEqual(['Save']);
  });

  it('completes a cut text from the id, and knows a password by its bullets', () => {
    const { fields } = read(
      tree(field('First na', 'firstName'), field('Email ad'), field('••••••••'), button('Sign up')),
    );
    expect(fields.map(({ type }) => type)).toEqual(['first-name', 'email', 'password']);
    expect(fields[0].label).toBe('First name');
  });

  it('leaves texts alone where Ape was told not to cut them', () => {
    expect(read(tree(caption('A longer title'), field('First na', 'firstName'))).fields[0].widget.text).toBe(
      'First na',
    );
  });

  it('puts the boxes of a code in a row', () => {
    const boxes = [1, 2, 3, 4].map(number => field('', `digit${number}`));
    const { fields } = read(tree(caption('Code'), node('LinearLayout', {}, ...boxes)));
    expect(fields.map(({ box }) => box?.position)).toEqual([0, 1, 2, 3]);
  });
});

it("reads Fastbot's trees, which have bounds and no <hierarchy>", () => {
  const dump = `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\r\n<node index="0" class="android.widget.FrameLayout" package="com.app" bounds="[0,0][1080,1920]">\r\n  <node index="0" text="E-mail" class="android.widget.EditText" package="com.app" bounds="[40,300][1040,420]" />\r\n</node>`;
  expect(read(dump).fields).toMatchObject([{ type: 'email', widget: { bounds: [40, 300, 1040, 420] } }]);
});
