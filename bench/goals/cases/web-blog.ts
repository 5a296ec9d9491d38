// The goals are model-written, with no sight of how Fillip works. Both apps start anew for each goal.
import { expressCart } from '../../web/apps/express-cart.js';
import { wordpress } from '../../web/apps/wordpress.js';
import { account } from '../../web/hosting/account.js';
import { all, changes, has, when, type Goal, type Sign } from '../goal.js';
import { onWeb, pageHas, urlHas, type Site } from '../stages/web.js';

type Values = Record<string, string | number>;

function read({ app }: Site, what: string): Promise<string> {
  if (!app.read) throw new Error('The app has no database server to read.');
  return app.read(what);
}

/** Every SQL condition holds in WordPress's database. */
function blog(...conditions: string[]): Sign<Site> {
  return when(async site => (await read(site, `SELECT ${conditions.join(' AND ')} AS holds`)) === 'holds\n1');
}

/** Without `BINARY`, MariaDB ignores case and trailing spaces. */
function where(table: string, values: Values, more: string[] = []): string {
  const equal = Object.entries(values).map(([column, value]) => `BINARY ${column} = '${value}'`);
  return `${table} WHERE ${[...equal, ...more].join(' AND ')}`;
}

const row = (table: string, values: Values, ...more: string[]): string => has(where(table, values, more));
const count = (rows: string, expected: number): string => `(SELECT count(*) FROM ${rows}) = ${expected}`;
const terms = 'wp_terms JOIN wp_term_taxonomy USING (term_id)';
const body = `TRIM(REGEXP_REPLACE(post_content, '<[^>]*>|\\n', ''))`;
/** What a new WordPress comes with. */
const [helloWorld, samplePage, privacyPolicy] = [1, 2, 3];

function entry(post_type: string) {
  return (post_title: string, post_status: string, values: Values = {}, ...more: string[]): string =>
    row('wp_posts', { post_type, post_title, post_status, ...values }, ...more);
}

const [post, page] = [entry('post'), entry('page')];
const hello = (values: Values, ...more: string[]): string =>
  post('Hello world!', 'publish', { ID: helloWorld, ...values }, ...more);
const category = (name: string, values: Values = {}, ...more: string[]): string =>
  row(terms, { taxonomy: 'category', name, ...values }, ...more);
const tag = (name: string, values: Values = {}): string => row(terms, { taxonomy: 'post_tag', name, ...values });
const idOf = (name: string): string => `(SELECT term_id FROM ${where(terms, { taxonomy: 'category', name })})`;
const comment = (values: Values): string => row('wp_comments', { comment_post_ID: helloWorld, ...values });
const firstComment = (status: string): string => comment({ comment_ID: 1, comment_approved: status });
const options = (values: Values): string[] =>
  Object.entries(values).map(([option_name, option_value]) => row('wp_options', { option_name, option_value }));

/** A condition on a post: it has these terms of a taxonomy, and no others. */
function filedUnder(taxonomy: string, ...names: string[]): string {
  const own = (values: Values): string =>
    where(`${terms} JOIN wp_term_relationships USING (term_taxonomy_id)`, { taxonomy, ...values }, ['object_id = ID']);
  return [count(own({}), names.length), ...names.map(name => has(own({ name })))].join(' AND ');
}

function user(user_login: string, role: string, values: Values, meta: Values = {}): string {
  const entries = Object.entries({ wp_capabilities: `a:1:{s:${role.length}:"${role}";b:1;}`, ...meta });
  const rows = entries.map(([meta_key, meta_value]) => row('wp_usermeta', { meta_key, meta_value }, 'user_id = ID'));
  return row('wp_users', { user_login, ...values }, ...rows);
}

const morgan = (values: Values, meta: Values): string =>
  user(account.username, 'administrator', { user_email: account.email, ...values }, meta);

/** Merely looking around makes sessions, automatic drafts, editing locks and caches, which are left out. */
const blogChanges = changes<Site>(site =>
  read(
    site,
    `SELECT * FROM wp_posts WHERE post_type IN ('post', 'page', 'attachment') AND post_status <> 'auto-draft';
     SELECT * FROM wp_comments;
     SELECT * FROM wp_users;
     SELECT term_id, name, slug, description, parent FROM ${terms} WHERE taxonomy IN ('category', 'post_tag');
     SELECT * FROM wp_usermeta WHERE meta_key REGEXP 'name$|^description$|capabilities$|^admin_color$';
     SELECT option_name, option_value FROM wp_options
       WHERE option_name REGEXP '^(blog|default_|posts_per|comments?_|close_comments|users_can|(date|time)_format)'
       AND option_value NOT IN ('', '0') ORDER BY option_name`,
  ),
);

function matches(actual: unknown, expected: unknown): boolean {
  if (typeof expected !== 'object' || expected === null) return actual === expected;
  if (typeof actual !== 'object' || actual === null) return false;
  return Object.entries(expected).every(([key, value]) => matches((actual as Record<string, unknown>)[key], value));
}

async function documents(site: Site, collection: string): Promise<Record<string, object | undefined>[]> {
  return JSON.parse(await read(site, collection)) as Record<string, object | undefined>[];
}

/** A document of the shop has these fields and, if it is a cart or an order, these lines and no others. */
function shop(collection: string, fields: object, ...lines: object[]): Sign<Site> {
  return when(async site =>
    (await documents(site, collection)).some(document => {
      const held: unknown[] = Object.values(document.cart ?? document.orderProducts ?? {});
      const hasLines = held.length === lines.length && lines.every(line => held.some(one => matches(one, line)));
      return hasLines && matches(document, fields);
    }),
  );
}

const cart = (...lines: object[]): Sign<Site> => shop('cart', {}, ...lines);
const hudderton = (quantity: number): object => ({ title: 'Hudderton Backpack', quantity });
const shopChanges = changes<Site>(site => Promise.all(['cart', 'orders', 'customers'].map(name => read(site, name))));

export const blogGoals: Goal[] = [
  ...onWeb(
    wordpress,
    '/',
    [
      'add',
      'As a visitor, comment "Looking forward to more" on the Hello world post. Name Priya Nair, email priya@example.org, website https://priya.example.org. It should be held for moderation.',
      blog(
        comment({
          comment_content: 'Looking forward to more',
          comment_author: 'Priya Nair',
          comment_author_email: 'priya@example.org',
          comment_author_url: 'https://priya.example.org',
          comment_parent: 0,
          comment_approved: 0,
        }),
      ),
    ],
    [
      'search',
      'search the blog for "welcome", open the post it finds and answer the comment that is already there with "Same here" (as Tom, tom@example.org)',
      urlHas(/[?&]s=welcome(&|$)/),
      blog(
        comment({
          comment_content: 'Same here',
          comment_author: 'Tom',
          comment_author_email: 'tom@example.org',
          comment_parent: 1,
        }),
      ),
    ],
  ),
  // The theme has no link to the sign-in page, but that page has one to the site.
  ...onWeb(
    wordpress,
    '/wp-admin/',
    [
      'sign up',
      'A new reader registers as lena_k with lena.k@example.org and is told to check her email',
      blog(user('lena_k', 'subscriber', { user_email: 'lena.k@example.org' })),
    ],
    [
      'refusal',
      'Try to register with the username morgan and the address other@example.org. Expected: rejected, because the name is taken.',
      all(
        pageHas('#login_error:has-text("username is already registered")'),
        pageHas('#user_email[value="other@example.org"]'),
        blog(count('wp_users', 1)),
      ),
    ],
    ['add', 'Publish a post titled "Spring opening hours"', blog(post('Spring opening hours', 'publish'))],
    [
      'add',
      'Start a post called "Trail report" with the text "The north path is muddy." but do not publish it, just keep it as a draft. It should be listed among the drafts afterwards.',
      blog(post('Trail report', 'draft', { [body]: 'The north path is muddy.' })),
    ],
    [
      'add',
      'I need a Recipes category, and then a published post "Lentil soup" filed under Recipes only, saying "Simmer for an hour."',
      blog(post('Lentil soup', 'publish', { [body]: 'Simmer for an hour.' }, filedUnder('category', 'Recipes'))),
    ],
    [
      'change',
      'Rename the Hello world! post to "Welcome aboard", change its slug to welcome-aboard, and make sure it is still published',
      blog(post('Welcome aboard', 'publish', { ID: helloWorld, post_name: 'welcome-aboard' })),
    ],
    ['change', 'Turn the Hello world post back into a draft', blog(post('Hello world!', 'draft', { ID: helloWorld }))],
    [
      'change',
      'On "Hello world!": add the tags intro and news, switch comments off, and pin it to the top of the blog.',
      blog(
        hello({ comment_status: 'closed' }, filedUnder('post_tag', 'intro', 'news')),
        ...options({ sticky_posts: 'a:1:{i:0;i:1;}' }),
      ),
    ],
    [
      'add',
      'Create a page "Our team" as a child of Sample Page, publish it and verify that it shows up in the list of pages',
      blog(page('Our team', 'publish', { post_parent: samplePage })),
    ],
    [
      'change',
      'The privacy policy page is still a draft. Could you get it live?',
      blog(page('Privacy Policy', 'publish', { ID: privacyPolicy })),
    ],
    ['remove', 'Trash the sample page', blog(page('Sample Page', 'trash', { ID: samplePage }))],
    [
      'remove',
      'Move Hello world! to the trash, then delete it from there for good, and confirm that the trash is empty',
      blog(post('Hello world!', 'trash')),
      blog(count(`wp_posts WHERE ID = ${helloWorld} OR post_status = 'trash'`, 0), page('Sample Page', 'publish')),
    ],
    [
      'add',
      'New category: name Travel, slug on-the-road, description "Trips and trails". Check it appears in the table.',
      blog(category('Travel', { slug: 'on-the-road', description: 'Trips and trails', parent: 0 })),
    ],
    [
      'add',
      'Add a category Sports, then add Cycling underneath it, and check that Cycling is shown as its subcategory',
      blog(category('Sports', { parent: 0 }), category('Cycling', {}, `parent = ${idOf('Sports')}`)),
    ],
    [
      'refusal',
      'Verify that a second category named Uncategorized cannot be added',
      all(pageHas('#ajax-response:has-text("already exists")'), blog(count(where(terms, { taxonomy: 'category' }), 1))),
    ],
    ['add', 'Add the tag Autumn', blog(tag('Autumn'))],
    [
      'add and remove',
      'create a tag "obsolete" described as "To be removed", see that it is listed, then delete it again',
      blog(tag('obsolete', { description: 'To be removed' })),
      blog(count(where(terms, { taxonomy: 'post_tag' }), 0)),
    ],
    ['change', 'Mark the existing comment as spam', blog(firstComment('spam'))],
    [
      'change',
      'Given I am logged in as the admin, when I reply "Thanks for stopping by" to the comment from A WordPress Commenter, then my reply is approved and sits under that comment',
      blog(
        firstComment('1'),
        comment({ comment_content: 'Thanks for stopping by', comment_parent: 1, user_id: 1, comment_approved: 1 }),
      ),
    ],
    [
      'change',
      'Edit the only comment so that its author is Sam Okafor with the email sam@example.org, and put it back to pending',
      blog(
        firstComment('0'),
        comment({ comment_ID: 1, comment_author: 'Sam Okafor', comment_author_email: 'sam@example.org' }),
      ),
    ],
    [
      'add',
      'Set up an account for our new editor Dana Whitfield: username dana, email dana@example.org. The user list should show her as Editor.',
      blog(user('dana', 'editor', { user_email: 'dana@example.org' }, { first_name: 'Dana', last_name: 'Whitfield' })),
    ],
    [
      'change',
      '1. Add user jules (jules@example.org) as a contributor. 2. Promote jules to author. 3. Check the role in the list.',
      blog(user('jules', 'contributor', { user_email: 'jules@example.org' })),
      blog(user('jules', 'author', { user_email: 'jules@example.org' }), morgan({}, {})),
    ],
    [
      'change',
      'In my profile, set the nickname to Mo, write "Walks a lot." as the bio and pick the Ocean colour scheme, then make sure it all got saved',
      blog(
        morgan(
          {},
          { nickname: 'Mo', description: 'Walks a lot.', admin_color: 'ocean', first_name: '', last_name: '' },
        ),
      ),
    ],
    [
      'change',
      'The site should be called "Harbour diary" with the tagline "Notes from the quay". Also make the week start on Sunday and stop letting anyone register.',
      blog(
        ...options({
          blogname: 'Harbour diary',
          blogdescription: 'Notes from the quay',
          start_of_week: 0,
          users_can_register: 0,
        }),
      ),
    ],
    ['change', 'Show at most 5 posts per blog page', blog(...options({ posts_per_page: 5, posts_per_rss: 10 }))],
    ['impossible', 'Give the Uncategorized category the colour green', blogChanges],
    [
      'impossible',
      'Add the user kai (kai@example.org) with the Moderator role and check that the list shows that role',
      blogChanges,
    ],
    [
      'impossible',
      'Set the Hello world post to expire on 31 December 2030, so that it is unpublished automatically',
      blogChanges,
    ],
  ),
  ...onWeb(
    expressCart,
    '/',
    ['cart', 'Put a Hudderton Backpack in the cart', cart(hudderton(1))],
    [
      'cart',
      'I want two Duckworth jackets, size L in Navy. Add them and check that the cart comes to £376.00.',
      cart({
        title: 'Duckworth Woolfill Jacket',
        quantity: 2,
        options: { Size: { value: 'L' }, Colour: { value: 'Navy' } },
      }),
    ],
    [
      'search',
      'Search for "chambray", open the shirt and add one in size M to the cart',
      urlHas(/\/search\/chambray/),
      cart({ title: 'Ayres Chambray', quantity: 1, options: { Size: { value: 'M' } } }),
    ],
    [
      'add and remove',
      'Add the Scout Backpack in Moss and the Hudderton Backpack, then change your mind and empty the cart. Nothing should be left in it.',
      cart({ title: 'Scout Backpack', quantity: 1, options: { colour: { value: 'Moss' } } }, hudderton(1)),
      when(async site => (await documents(site, 'cart')).length === 0),
    ],
    [
      'cart',
      'Order one Hudderton Backpack as a guest: Ines Duarte, ines@example.org, 12 Rua Nova, state Lisboa, postcode 1100, Portugal, phone 912345678. The order should be confirmed.',
      shop(
        'orders',
        {
          orderEmail: 'ines@example.org',
          orderFirstname: 'Ines',
          orderLastname: 'Duarte',
          orderAddr1: '12 Rua Nova',
          orderState: 'Lisboa',
          orderPostcode: '1100',
          orderCountry: 'Portugal',
          orderPhoneNumber: '912345678',
        },
        hudderton(1),
      ),
    ],
    [
      'change',
      'log in as the customer and update the saved details: phone 0612345678, postcode 3011AB. leave the rest alone',
      shop('customers', {
        email: account.email,
        phone: '0612345678',
        postcode: '3011AB',
        firstName: 'Testy',
        lastName: 'Cles',
        address1: '1 test street',
        state: 'NL',
        country: 'Netherlands',
      }),
    ],
    ['impossible', 'Save the Whitney pullover to my wishlist', shopChanges],
  ),
  // The shop has no link to its admin.
  ...onWeb(expressCart, '/admin', [
    'add',
    'Add a staff user named Noor Haddad with the email noor@example.org and the password Blue-kite-47-Lamp, and check that she is listed',
    shop('users', { usersName: 'Noor Haddad', userEmail: 'noor@example.org' }),
  ]),
];
