import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { snapshotOf } from '../../src/guide/concretize/snapshot.js';
import { Labeller } from '../../src/guide/labels/labeller.js';
import { lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import { nameOf } from '../../src/guide/matching/describe.js';
import {
  isAtEnd,
  merge,
  mermaidOf,
  nextEdges,
  recommend,
  starterUsages,
  usageOf,
} from '../../src/guide/usages/usages.js';
import { button, contextOf, dump, node, text } from '../support/screens.js';
import { bar, icon, list, shop } from './shop-screens.js';

const labeller = new Labeller(undefined);
const starter = name => starterUsages().find(usage => usage.name === name);
const suggest = (model, xml, taken = []) =>
  recommend(
    model,
    snapshotOf(contextOf(xml), lexicalSimilarity(), () => undefined),
    labeller,
    taken,
  );
const click = (text, screen = undefined) => ({ ways: [{ action: 'click', widget: { text } }], screen });
const learn = (steps, endScreen = undefined) => usageOf('own', { summary: 'Own', steps, endScreen }, labeller);

/** Takes the best suggestion on each screen in turn, and says what it took until the usage ended. */
function walk(model, ...screens) {
  const [taken, story] = [[], []];
  for (const xml of screens) {
    if (isAtEnd(model, labeller.screen(contextOf(xml)), taken)) return [...story, 'end'];
    const [{ edge, target }] = suggest(model, xml, taken);
    taken.push(edge);
    story.push(`${edge.action} ${nameOf(target)}`);
  }
  return story;
}

describe('the starter models', () => {
  test('are 18, use only known labels, and can each end', () => {
    const screens = ['*', ...labeller.labels('screen').keys()];
    const widgets = [...labeller.labels('widget').keys()];
    expect(new Set(starterUsages().map(({ name }) => name)).size).toBe(18);
    for (const { edges, ends } of starterUsages()) {
      expect(screens).toEqual(expect.arrayContaining([...ends, ...edges.flatMap(({ from, to }) => [from, to])]));
      expect(widgets).toEqual(expect.arrayContaining(edges.flatMap(({ widget, needs = [] }) => [widget, ...needs])));
      expect(edges.map(({ from }) => from)).toContain('home');
      expect(edges.map(({ stepsLeft }) => stepsLeft)).toContain(0);
    }
  });

  test('add the first item to the cart', () => {
    expect(walk(starter('add-cart'), shop.home, shop.item_detail, shop.item_detail)).toEqual([
      'click Oak reading lamp',
      'click Add to basket',
      'end',
    ]);
  });

  test("press on where a list's button only opens the product", () => {
    const card = (name, left) =>
      node(
        'android.view.View',
        { at: [left, 400, left + 500, 1000] },
        node('android.view.View', { desc: name, clickable: true, at: [left, 400, left + 500, 700] }),
        text('£20.00', [left, 720, left + 500, 800]),
        button('Add to cart', [left, 850, left + 500, 950]),
      );
    const page = dump(node('android.webkit.WebView', { text: 'Corner Shop' }, card('Cap', 20), card('Boot', 560)));
    expect(walk(starter('detail'), page, shop.item_detail)).toEqual(['click Cap', 'end']);
    expect(walk(starter('add-cart'), page, page)).toEqual(['click Add to cart', 'end']);
    expect(walk(starter('add-cart'), page, shop.item_detail, shop.item_detail)).toEqual([
      'click Add to cart',
      'click Add to basket',
      'end',
    ]);
  });

  test('end after a removal, or after its confirmation where the app asks', () => {
    const model = starter('remove-cart');
    expect(walk(model, shop.home, shop.cart, shop.cart)).toEqual(['click Basket', 'click Remove', 'end']);
    expect(walk(model, shop.cart, shop.confirm_remove, shop.cart)).toEqual(['click Remove', 'click Remove', 'end']);
  });

  test('type a query before they send it', () => {
    expect(walk(starter('search'), shop.home, shop.search, shop.search, shop.items)).toEqual([
      'click Search',
      'edit Search products',
      'enter Search products',
      'end',
    ]);
  });

  test('fill every field from the top, two of one label too, before they submit', () => {
    expect(walk(starter('sign-up'), ...Array(5).fill(shop.sign_up), shop.home)).toEqual([
      ...['First name', 'Last name', 'Email', 'Password'].map(name => `edit ${name}`),
      'click Register',
      'end',
    ]);
  });

  test('do not take a refused sign-in for the end', () => {
    expect(walk(starter('sign-in'), ...Array(4).fill(shop.sign_in))).not.toContain('end');
    expect(walk(starter('sign-in'), ...Array(3).fill(shop.sign_in), shop.home).at(-1)).toBe('end');
  });

  test('sign in where that bars the way, and only there', () => {
    const about = dump(bar('About', icon('Navigate up', 0)));
    const screens = [...Array(3).fill(shop.sign_in), shop.home, shop.menu, shop.setting, about];
    expect(walk(starter('about'), ...screens)).toEqual([
      'edit Email',
      'edit Password',
      ...['Log in', 'Open navigation drawer', 'Settings', 'About'].map(name => `click ${name}`),
      'end',
    ]);
    const inviting = dump(bar('Home', icon('Open navigation drawer', 0), icon('Log in', 7)));
    expect(suggest(starter('about'), inviting).map(({ target }) => nameOf(target))).not.toContain('Log in');
  });
});

describe('suggestions', () => {
  test('name each tap once, and leave room for more than the rows of a list', () => {
    const suggestions = suggest(starter('add-cart'), shop.home);
    const names = suggestions.map(({ target }) => nameOf(target));
    expect(names.slice(0, 4)).toEqual(expect.arrayContaining(['Oak reading lamp', 'Search', 'Wool blanket']));
    expect(new Set(names).size).toBe(names.length);
    expect(suggestions.some(({ isLast }) => isLast)).toBe(false);
  });

  test('outlast a wrong screen label', () => {
    const odd = dump(bar('Checkout'), list(['Payment method', 'Terms of use']));
    expect(labeller.screen(contextOf(odd))[0].label).toBe('checkout');
    const [best] = suggest(starter('terms'), odd);
    expect([nameOf(best.target), best.isLast]).toEqual(['Terms of use', true]);
  });

  test('give way to edges to search for, each move once and none that was made or is not due', () => {
    const model = starter('filter');
    const [first] = nextEdges(model, []);
    const moves = nextEdges(model, [first]).map(({ action, widget }) => `${action} ${widget}`);
    expect(first.from).toBe('home');
    expect(moves).toContain('click filter');
    expect(new Set(moves).size).toBe(moves.length);
    for (const move of [`${first.action} ${first.widget}`, 'click apply', 'edit password'])
      expect(moves).not.toContain(move);
  });
});

describe('a learnt model', () => {
  test('has the labels of its steps, with the ones that the user set first', () => {
    const { edges } = learn(
      [
        { ways: [{ action: 'edit', widget: { label: 'Search' }, value: 'mug' }], screen: 'search' },
        { ways: [{ action: 'enter' }], screen: 'search' },
        { ways: [{ action: 'swipe', direction: 'up' }] },
        { ways: [{ action: 'click', nth: 0 }], screen: 'items' },
        { ways: [{ action: 'click', widget: { text: 'Help', is: 'add_cart' } }], screen: 'item_detail' },
        { ways: [{ action: 'present', widget: { text: 'Added' } }] },
      ],
      'cart',
    );
    expect(edges).toMatchObject([
      { from: 'search', action: 'edit', widget: 'search_bar', to: 'search', value: 'mug' },
      { from: 'search', action: 'enter', widget: 'search_bar', to: '*' },
      { from: '*', action: 'swipe', widget: undefined, to: 'items', direction: 'up' },
      { from: 'items', action: 'click', widget: 'item_i', to: 'item_detail' },
      { from: 'item_detail', action: 'click', widget: 'add_cart', to: 'cart', stepsLeft: 0 },
    ]);
  });

  test('makes its changes before its last step, even with no screens named', () => {
    const model = learn([click('Add to bag'), click('View cart')]);
    expect(walk(model, shop.item_detail, shop.item_detail, shop.cart)).toEqual([
      'click Add to basket',
      'click Basket',
      'end',
    ]);
    expect(isAtEnd(model, [{ label: 'cart', confidence: 1 }], [model.edges[1]])).toBe(false);
  });

  test('ends on reaching its last screen only if nothing had to be done on the way', () => {
    expect(learn([click('Settings', 'menu')], 'setting').ends).toEqual(['setting']);
    expect(learn([click('Add to bag', 'item_detail')], 'cart').ends).toEqual([]);
  });

  test('finds a widget that no label fits by its example', () => {
    const model = learn([click('Export recipes')]);
    const screen = dump(bar('Tools'), list(['Print labels', 'Export all recipes', 'Timer']));
    expect(model.edges[0].widget).toBe('"Export recipes"');
    expect(walk(model, screen, screen)).toEqual(['click Export all recipes', 'end']);
  });

  test('merges with another by union', () => {
    const short = learn([click('Add to bag', 'items')]);
    const long = learn([click('Add to wish list', 'items'), click('Add to cart', 'items')]);
    const { edges } = merge([short, long, short]);
    expect(edges.map(({ widget }) => widget)).toEqual(['add_cart', 'save_bookmark']);
    expect(edges[0]).toMatchObject({ needs: [], examples: [{ text: 'Add to bag' }, { text: 'Add to cart' }] });
    expect(merge([starter('help'), starter('help')]).edges).toHaveLength(starter('help').edges.length);
  });
});

describe('a Mermaid diagram', () => {
  test('shows the states, the moves and the end', () => {
    expect(mermaidOf(learn([click('Settings', 'menu'), click('About us', 'setting')], 'about'))).toBe(`flowchart TD
  s0["menu"]
  s1["setting"]
  s2((("about")))
  s0 -->|"click menu_settings"| s1
  s1 ==>|"click about"| s2`);
  });

  test("keeps an app's text as text", () => {
    const hostile = fc.constantFrom('"| x\nclick s0 "javascript:1"', '<img src=x>', '%%{init: {}}%%', '`**a**`', '_a_');
    const plain = String.raw`(?:[\p{L}\p{M}\p{N} _-]|#\d+;)*`;
    const diagram = new RegExp(String.raw`^flowchart TD\n  s0\["${plain}"\]\n  s0 -->\|"${plain}"\| s0$`, 'u');
    fc.assert(
      fc.property(fc.oneof(hostile, fc.string({ unit: 'binary' })), text => {
        const edges = [{ from: text, to: text, action: 'click', widget: text }];
        expect(mermaidOf({ name: text, summary: text, aliases: [], ends: [], edges })).toMatch(diagram);
      }),
      { seed: 1 },
    );
  });
});
