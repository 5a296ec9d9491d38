import { button, dump, form, input, node, text } from '../support/screens.js';

/** An icon in the app bar, in its nth slot from the left. */
export const icon = (desc, slot, attributes = {}) =>
  node('ImageButton', { desc, clickable: true, at: [slot * 135, 70, slot * 135 + 135, 210], ...attributes });

export const bar = (title, ...icons) =>
  node('androidx.appcompat.widget.Toolbar', { at: [0, 60, 1080, 220] }, text(title, [180, 90, 700, 190]), ...icons);

/** A list whose rows each hold some lines of text. */
export const list = (rows, { right = 1080, height = 160 } = {}) =>
  node(
    'androidx.recyclerview.widget.RecyclerView',
    { at: [0, 240, right, 2400], scrollable: true },
    ...rows.map((lines, at) => {
      const top = 240 + at * height;
      return node(
        'LinearLayout',
        { at: [0, top, right, top + height], clickable: true },
        ...[lines].flat().map((line, n) => text(line, [40, top + 10 + n * 70, right - 40, top + 70 + n * 70])),
      );
    }),
  );

const products = list(
  [
    ['Oak reading lamp', '$40.00'],
    ['Wool blanket', '$65.00'],
    ['Stone mug', '$12.50'],
    ['Linen apron', '$22.00'],
  ],
  { height: 400 },
);

const homeParts =
  bar('Corner Shop', icon('Open navigation drawer', 0), icon('Search', 6), icon('Basket', 7)) + products;

export const shop = {
  home: dump(homeParts),
  menu: dump(
    homeParts,
    node('FrameLayout', { at: [0, 0, 800, 2400] }, list(['Home', 'Orders', 'Settings', 'Help'], { right: 800 })),
  ),
  search: dump(icon('Navigate up', 0), input({ text: 'Search products', at: [150, 70, 1000, 210], focused: true })),
  items: dump(bar('lamp', icon('Navigate up', 0), icon('Filter', 7)), products),
  item_detail: dump(
    bar('Oak reading lamp', icon('Navigate up', 0), icon('Share', 5), icon('Add to favorites', 6), icon('Basket', 7)),
    node('ImageView', { at: [0, 240, 1080, 1100] }),
    text('$40.00', [40, 1150, 400, 1230]),
    text('Description', [40, 1300, 400, 1380]),
    button('Add to basket', [40, 2100, 1040, 2250]),
  ),
  cart: dump(
    bar('Your basket', icon('Navigate up', 0)),
    text('Oak reading lamp', [40, 300, 600, 380]),
    button('Remove', [700, 300, 1040, 400]),
    text('Subtotal $40.00', [40, 1900, 600, 1980]),
    button('Checkout', [40, 2100, 1040, 2250]),
  ),
  confirm_remove: `<hierarchy>${node(
    'FrameLayout',
    { at: [80, 900, 1000, 1400] },
    text('Remove this item?', [120, 950, 900, 1050]),
    button('Cancel', [400, 1250, 650, 1370], { id: 'android:id/button2' }),
    button('Remove', [700, 1250, 950, 1370], { id: 'android:id/button1' }),
  )}</hierarchy>`,
  setting: dump(bar('Settings', icon('Navigate up', 0)), list(['Notifications', 'Language', 'Text size', 'About'])),
  sign_in: form('Email', { text: 'Password', password: true }, { button: 'Log in' }, { button: 'Forgot password?' }),
  sign_up: form('First name', 'Last name', 'Email', { text: 'Password', password: true }, { button: 'Register' }),
  address_edit: form('Street', 'City', 'Postcode', { button: 'Save' }),
};
