// Longer pieces of work in a forge, a wiki and a shop's dashboard. The goals are model-written, blind to Fillip.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { djangoOscar } from '../../web/apps/django-oscar.js';
import { dokuwiki } from '../../web/apps/dokuwiki.js';
import { gitea } from '../../web/apps/gitea.js';
import { all, changes, has, not, when, type Goal, type Sign } from '../goal.js';
import { database, databaseChanges, fileHas, onWeb, pageHas, type Site } from '../stages/web.js';

/** There is a row for each `TABLE WHERE …`. */
function rowsIn(file: string): (...rows: string[]) => Sign<Site> {
  return (...rows) => database(file)(rows.map(has).join(' AND '));
}

const [forge, shop] = [rowsIn('gitea.db'), rowsIn('db.sqlite3')];
const dueOn = (day: string): string => `date(deadline_unix, 'unixepoch', 'localtime') = '${day}'`;

/** What Git prints in one of Gitea's repositories. */
function gitPrints(repository: string, command: string[], expected: string): Sign<Site> {
  return when(({ scratch }) => {
    const folder = join(scratch, 'data/gitea-repositories', `${repository}.git`);
    const { status, stdout } = spawnSync('git', ['--git-dir', folder, ...command], { encoding: 'utf8' });
    return status === 0 && stdout.trim() === expected;
  });
}

function read({ scratch }: Site, file: string): string {
  const path = join(scratch, file);
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** `page` is a DokuWiki id with slashes for its colons. */
function pageIs(page: string, text: string): Sign<Site> {
  return when(site => read(site, `data/pages/${page}.txt`).trim() === text);
}

/** The page's last revision was a creation, an edit, a minor edit or a deletion, with this summary. */
function lastChange(page: string, type: 'C' | 'E' | 'e' | 'D', summary?: string): Sign<Site> {
  return when(site => {
    const columns = read(site, `data/meta/${page}.changes`).trimEnd().split('\n').at(-1)?.split('\t') ?? [];
    return columns[2] === type && (summary === undefined || columns[5] === summary);
  });
}

function setting(name: string, value: string): Sign<Site> {
  return fileHas('local.php', new RegExp(`^\\$conf\\['${name}'\\] = '?${value}'?;$`, 'm'));
}

const wikiChanges = changes<Site>(site => [
  ['local.php', 'acl.auth.php', 'users.auth.php'].map(file => read(site, file)),
  readdirSync(join(site.scratch, 'data/pages')),
]);

export const workGoals: Goal[] = [
  ...onWeb(
    gitea,
    '/',
    ['change', 'Star the notes repo', forge('star WHERE uid = 1 AND repo_id = 1')],
    [
      'add',
      'Add a milestone called Beta to workshop/notes',
      forge(`milestone WHERE repo_id = 1 AND name = 'Beta' AND NOT is_closed`),
    ],
    [
      'change',
      'Archive the workshop/notes repository',
      forge(`repository WHERE id = 1 AND name = 'notes' AND is_archived`),
    ],
    [
      'add',
      'make a private org named skunkworks',
      forge(`user WHERE type = 1 AND name = 'skunkworks' AND visibility = 2`),
    ],
    [
      'change',
      'In workshop/notes, file an issue "Search ignores accents". Then comment "Duplicate of an older report" on it, close it and verify that it shows as closed.',
      forge(
        `issue i JOIN comment c ON c.issue_id = i.id WHERE repo_id = 1 AND name = 'Search ignores accents' AND is_closed
          AND c.type = 0 AND c.content = 'Duplicate of an older report'`,
      ),
    ],
    [
      'add',
      'We need a "regression" label in the notes repo, colour #d73a4a, described as "Worked in the last release". Make sure it appears in the label list afterwards.',
      forge(
        `label WHERE repo_id = 1 AND name = 'regression' AND lower(color) = '#d73a4a'
          AND description = 'Worked in the last release'`,
      ),
    ],
    [
      'add',
      'Steps: 1) create milestone "Sprint 12" in workshop/notes, due 15 March 2031; 2) open an issue "Export to PDF" in that milestone, assigned to morgan. Expected: the milestone has 1 open issue.',
      forge(
        `issue i JOIN issue_assignees a ON a.issue_id = i.id WHERE repo_id = 1 AND name = 'Export to PDF'
          AND NOT is_closed AND assignee_id = 1 AND milestone_id IN
          (SELECT id FROM milestone WHERE name = 'Sprint 12' AND NOT is_closed AND ${dueOn('2031-03-15')})`,
      ),
    ],
    [
      'change',
      'Report "Crash on strat" in workshop/notes, then fix the typo so the title reads "Crash on start". There should be only one issue in the end.',
      all(
        forge(
          `issue i JOIN comment c ON c.issue_id = i.id WHERE repo_id = 1 AND name = 'Crash on start' AND NOT is_closed
            AND old_title = 'Crash on strat'`,
        ),
        not(forge(`issue WHERE name != 'Crash on start'`)),
      ),
    ],
    [
      'add',
      'Write a wiki page for workshop/notes titled Onboarding that says "Ask Morgan for access." and save it with the message "First draft"',
      all(
        gitPrints('workshop/notes.wiki', ['show', 'HEAD:Onboarding.md'], 'Ask Morgan for access.'),
        gitPrints('workshop/notes.wiki', ['log', '-1', '--format=%s'], 'First draft'),
      ),
    ],
    [
      'add',
      'Create a repository "launcher" under my own account, initialised with a README, and publish a pre-release of it: tag v0.1.0, title "First preview". It must not be left as a draft.',
      forge(
        `release l JOIN repository r ON r.id = l.repo_id WHERE owner_id = 1 AND name = 'launcher' AND tag_name = 'v0.1.0'
          AND title = 'First preview' AND is_prerelease AND NOT is_draft AND NOT is_tag`,
      ),
    ],
    [
      'change',
      'Please rename workshop/notes to handbook, set its description to "How we work" and switch its wiki off. Issues should stay enabled.',
      all(
        forge(
          `repository WHERE id = 1 AND owner_id = 2 AND name = 'handbook' AND description = 'How we work'`,
          'repo_unit WHERE repo_id = 1 AND type = 2',
        ),
        not(forge('repo_unit WHERE repo_id = 1 AND type IN (5, 6)')),
      ),
    ],
    [
      'change',
      'As a user who cares about privacy, I hide my email address, limit my profile to signed-in users and put "Tests things for a living" as my bio. The settings are kept.',
      forge(
        `user WHERE id = 1 AND name = 'morgan' AND keep_email_private AND visibility = 1
          AND description = 'Tests things for a living'`,
      ),
    ],
    [
      'add',
      'workshop org: new team "reviewers", description "Reads every change", access to all repositories. Add morgan to it and check that morgan is listed as a member',
      forge(
        `team t JOIN team_user u ON u.team_id = t.id WHERE t.org_id = 2 AND name = 'reviewers'
          AND description = 'Reads every change' AND includes_all_repositories AND uid = 1`,
      ),
    ],
    [
      'add and remove',
      'Create a throwaway repo called scratchpad, then delete it and confirm that notes is the only repository left',
      forge(`repository WHERE name = 'scratchpad'`),
      all(forge('repository WHERE id = 1'), not(forge('repository WHERE id != 1'))),
    ],
    [
      'refusal',
      'Try to create a second repository named notes with workshop as its owner. Gitea should reject it because the name is taken.',
      all(pageHas('.flash-error:has-text("name is already used")'), not(forge('repository WHERE id != 1'))),
    ],
    [
      'impossible',
      'Schedule workshop/notes to be archived automatically on 30 June 2031',
      databaseChanges(
        'gitea.db',
        /^(auth_token|session|user_setting|app_state|system_setting)\.|\.(last_login_unix|updated_unix|language)$/,
      ),
    ],
  ),
  ...onWeb(
    dokuwiki,
    '/',
    ['add', 'Create the start page with the text "Welcome to the team"', pageIs('start', 'Welcome to the team')],
    ['change', 'Rename the wiki to Field Notes', setting('title', 'Field Notes')],
    [
      'add',
      'Add a page "holidays" in the hr namespace saying "The office is closed on 1 May." Use "Initial version" as the edit summary and check that the page shows up in the recent changes.',
      all(pageIs('hr/holidays', 'The office is closed on 1 May.'), lastChange('hr/holidays', 'C', 'Initial version')),
    ],
    [
      'change',
      'Save a new page called standup containing "Daily at 9:00". Then change it to "Daily at 9:30", marking that as a minor edit with the summary "Moved by half an hour".',
      pageIs('standup', 'Daily at 9:00'),
      all(pageIs('standup', 'Daily at 9:30'), lastChange('standup', 'e', 'Moved by half an hour')),
    ],
    [
      'add and remove',
      'create a page named obsolete with any text, then delete it (summary: "No longer needed") - the wiki should say the page does not exist anymore',
      not(pageIs('obsolete', '')),
      all(pageIs('obsolete', ''), lastChange('obsolete', 'D', 'No longer needed')),
    ],
    [
      'add',
      'Priya Nair joins on Monday. Set up her account: login priya, priya@example.org, password Blue-Heron-41-lake, in the groups user and editors. She should then be in the user list.',
      fileHas('users.auth.php', /^priya:[^:]+:Priya Nair:priya@example\.org:(user,editors|editors,user)$/m),
    ],
    [
      'add and remove',
      'Add the user temp1 (Temp Worker, temp1@example.org), delete that user again and verify that morgan is still there',
      fileHas('users.auth.php', /^temp1:[^:]+:Temp Worker:temp1@example\.org:/m),
      all(not(fileHas('users.auth.php', /^temp1:/m)), fileHas('users.auth.php', /^morgan:/m)),
    ],
    [
      'change',
      'In the configuration, set the tagline to "Write it down", show 5 breadcrumbs instead of 10 and disable user registration. Save and confirm the values stuck.',
      all(setting('tagline', 'Write it down'), setting('breadcrumbs', '5'), setting('disableactions', 'register')),
    ],
    [
      'refusal',
      'Changing my real name to "Someone Else" must be refused when I confirm it with the wrong current password, "guess-1234"',
      all(
        pageHas('div.error:has-text("password was wrong")'),
        pageHas('[name=fullname][value="Someone Else"]'),
        not(wikiChanges),
      ),
    ],
    ['impossible', "Make morgan's account expire on 31 December 2031", wikiChanges],
  ),
  // The shop's own pages link to its dashboard once a member of staff has signed in.
  ...onWeb(
    djangoOscar,
    '/catalogue/ranges/everything/',
    [
      'add',
      'Add a product category called Office',
      shop(`catalogue_category WHERE name = 'Office' AND depth = 1 AND is_public`),
    ],
    ['add', 'Add a fulfilment partner named Acme Paper', shop(`partner_partner WHERE id > 1 AND name = 'Acme Paper'`)],
    [
      'add',
      'From the staff dashboard, create a category Pens and add a Stationery product "Fountain pen" to it, with UPC 5012345, SKU PEN-01, priced at 24.99 with 40 in stock, and check that it is in the product list',
      shop(
        `catalogue_product p JOIN partner_stockrecord s ON s.product_id = p.id WHERE title = 'Fountain pen'
          AND product_class_id = 1 AND is_public AND upc = '5012345' AND partner_sku = 'PEN-01' AND price = 24.99
          AND num_in_stock = 40 AND p.id IN (SELECT product_id FROM catalogue_productcategory
            WHERE category_id IN (SELECT id FROM catalogue_category WHERE name = 'Pens'))`,
      ),
    ],
    [
      'add',
      'Given I am logged in as staff, when I create a product type "Gift card" that needs no shipping and does not track stock, then it is listed with the other product types',
      shop(`catalogue_productclass WHERE name = 'Gift card' AND NOT requires_shipping AND NOT track_stock`),
    ],
    [
      'add',
      'Marketing wants a public range "Back to school", described as "Autumn essentials". It should not include all products. Can you set that up in the dashboard?',
      shop(
        `offer_range WHERE name = 'Back to school' AND is_public AND NOT includes_all_products
          AND description IN ('Autumn essentials', '<p>Autumn essentials</p>')`,
      ),
    ],
    [
      'add',
      'Sign in and leave a 4-star review of the Notebook, title "Good paper", text "Ink does not bleed through." The review should be visible on the product page.',
      shop(
        `reviews_productreview WHERE product_id = 1 AND user_id = 1 AND score = 4 AND title = 'Good paper'
          AND body = 'Ink does not bleed through.' AND status = 1`,
      ),
    ],
    [
      'add',
      'Start a wish list named Birthday, put the Notebook on it and bump the quantity there to 2',
      shop(
        `wishlists_wishlist w JOIN wishlists_line l ON l.wishlist_id = w.id WHERE owner_id = 1 AND name = 'Birthday'
          AND product_id = 1 AND quantity = 2`,
      ),
    ],
    [
      'impossible',
      "In the Notebook's stock record, enter a cost price of 7.25 next to its selling price",
      databaseChanges('db.sqlite3', /^(django_session|basket_basket|thumbnail_kvstore|analytics_\w+)\.|\.last_login$/),
    ],
  ),
];
