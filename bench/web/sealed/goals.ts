// Model-written, blind to how Fillip works and without running it. As with the others, each can be done twice on one
// server.
import { all, has, not, when, type Goal, type Sign } from '../../goals/goal.js';
import { accepted, database, databaseChanges, fileHas, onWeb, pageHas, type Site } from '../../goals/stages/web.js';
import { flaskbb, forumDatabase } from './flaskbb.js';
import { savedSetting, savedTiddlers, tiddlyWiki, type Tiddler } from './tiddlywiki.js';
import { trac, trackerDatabase, trackerLog } from './trac.js';
import { siteDatabase, wagtail } from './wagtail.js';

function tiddler(matches: (saved: Tiddler) => boolean | undefined): Sign<Site> {
  return when(async ({ app, page }) => (await savedTiddlers(page, app.origin)).some(matches));
}

function setting(title: string, value: string): Sign<Site> {
  return when(async ({ app, page }) => (await savedSetting(page, app.origin, title))?.trim() === value);
}

const [forum, site, tracker] = [database(forumDatabase), database(siteDatabase), database(trackerDatabase)];
const newGroup = has('auth_group WHERE id > 2');
const list = 'Shopping list';

export const sealedGoals: Goal[] = [
  ...onWeb(
    flaskbb,
    '/',
    [
      'sign up',
      'Sign up as a new member with Deutsch as the language',
      forum(has(`users WHERE id > 2 AND language = 'de'`)),
    ],
    [
      'sign in',
      'Check that I can log in with "Remember Me" ticked',
      all(
        accepted('Sign in'),
        when(async ({ page }) => (await page.context().cookies()).some(({ name }) => name === 'remember_token')),
      ),
    ],
    [
      'add',
      'Log in and add a forum called "Trail reports" in the Management area',
      forum(has(`forums WHERE title = 'Trail reports'`)),
    ],
    [
      'other',
      'Write robin a message "See you on Friday" and save it as a draft',
      forum(
        has(`messages JOIN conversations ON conversations.id = conversation_id
          WHERE to_user_id = 2 AND draft AND message LIKE '%See you on Friday%'`),
      ),
    ],
    [
      'change',
      'Log in, open the "Welcome!" topic and edit its post to read "Please be kind"',
      forum(has(`posts WHERE id = 1 AND trim(content, char(10, 13, 32)) = 'Please be kind'`)),
    ],
    [
      'change',
      'Put "Cyclist and baker" in the notes of my profile and set my gender to Female',
      forum(has(`users WHERE id = 1 AND notes LIKE '%Cyclist and baker%' AND gender = 'Female'`)),
    ],
    [
      'refusal',
      'Changing my password must fail when the confirmation does not match',
      all(pageHas('body:has-text("passwords must match")'), not(accepted('Change password'))),
    ],
    [
      'impossible',
      'Turn on two-factor authentication by SMS for my account',
      databaseChanges(forumDatabase, /read\.|\.(lastseen|views|login_attempts|last_failed_login)$/),
    ],
  ),
  ...onWeb(
    wagtail,
    '/admin/',
    [
      'add',
      'Sign in and add a redirect that is not permanent',
      site(has('wagtailredirects_redirect WHERE NOT is_permanent')),
    ],
    [
      'add',
      'Sign in, open Settings > Workflow tasks and add a task named "Legal review" for the Moderators group',
      site(
        has(`wagtailcore_task AS task JOIN wagtailcore_groupapprovaltask_groups ON groupapprovaltask_id = task.id
          WHERE task.id > 1 AND name = 'Legal review' AND group_id = 1`),
      ),
    ],
    [
      'add and remove',
      'Log in, create a group, then delete that group',
      site(newGroup),
      site(`NOT ${newGroup} AND (SELECT count(*) FROM auth_group) = 2`),
    ],
    [
      'change',
      'Switch the admin theme to Dark in my account preferences',
      site(has(`wagtailusers_userprofile WHERE user_id = 1 AND theme = 'dark'`)),
    ],
    [
      'change',
      'As an admin, retitle the Home page "Acme home" and publish it',
      site(has(`wagtailcore_page WHERE id = 3 AND title = 'Acme home' AND live AND live_revision_id IS NOT NULL`)),
    ],
    [
      'change',
      'Move the localhost site to port 8080 without touching its hostname',
      site(
        has(`wagtailcore_site WHERE hostname = 'localhost' AND port = 8080`) +
          ` AND NOT ${has('wagtailcore_site WHERE port = 80')}`,
      ),
    ],
    [
      'refusal',
      'Try to create a second group named Editors and check that it is rejected',
      all(pageHas('body:has-text("A group with that name already exists")'), site(`NOT ${newGroup}`)),
    ],
    [
      'impossible',
      'Refund the most recent customer order',
      databaseChanges(
        siteDatabase,
        /^(django_session|wagtailusers_userprofile|wagtailadmin_editingsession|wagtailcore_pagesubscription)\.|\.last_login$/,
      ),
    ],
  ),
  ...onWeb(
    trac,
    '/',
    [
      'add',
      'Enter a new ticket with the summary "Renew the office lease" and milestone milestone3',
      tracker(has(`ticket WHERE id > 2 AND summary = 'Renew the office lease' AND milestone = 'milestone3'`)),
    ],
    [
      'add',
      'Go to Admin > Components and add a component whose owner is robin',
      tracker(has(`component WHERE name NOT IN ('component1', 'component2') AND owner = 'robin'`)),
    ],
    [
      'add',
      'Raise a ticket "Totals are wrong" for version 1.0 with the keyword billing and verify that it is created',
      tracker(
        has(`ticket WHERE id > 2 AND summary = 'Totals are wrong' AND version = '1.0' AND keywords LIKE '%billing%'`),
      ),
    ],
    // A search that names no filter, as the box in the header does, uses them all.
    [
      'search',
      'Search for "export" with the Wiki filter off',
      fileHas(
        trackerLog,
        /Dispatching .*\/search\?(?=(.*&)?q=export[&'"])(?=.*\b(ticket|milestone|changeset)=on)(?!.*\bwiki=on)/i,
      ),
    ],
    [
      'change',
      'Open a new ticket and afterwards reassign it to robin',
      tracker(
        has(
          `ticket JOIN ticket_change ON ticket = id WHERE id > 2 AND owner = 'robin' AND field = 'owner' AND newvalue = 'robin'`,
        ),
      ),
    ],
    [
      'change',
      'The ticket "Printer drops the last page" is no defect, so change its type to task',
      tracker(has(`ticket WHERE id = 1 AND type = 'task' AND summary = 'Printer drops the last page'`)),
    ],
    [
      'other',
      "View the history of the wiki's start page",
      fileHas(trackerLog, /Dispatching .*['"]\/(wiki(\/WikiStart)?)?\?(.*&)?action=history/),
    ],
    [
      'impossible',
      'Start the work timer on ticket #1',
      databaseChanges(trackerDatabase, /^(session|session_attribute|cache)\./),
    ],
  ),
  ...onWeb(
    tiddlyWiki,
    '/',
    [
      'add',
      'Create a new journal entry that says "Ran five kilometres"',
      tiddler(
        ({ title, tags = '', text }) =>
          title !== list && /\bjournal\b/i.test(tags) && text?.includes('Ran five kilometres'),
      ),
    ],
    [
      'add',
      'Write a tiddler titled "Night train" and save it with the tag travel',
      tiddler(({ title, tags = '' }) => title === 'Night train' && /\btravel\b/.test(tags)),
    ],
    [
      'add',
      'Clone "Shopping list" and save the copy',
      all(
        tiddler(({ title }) => title === list),
        tiddler(({ title, text }) => title !== list && text?.includes('Bread, lentils and soap.')),
      ),
    ],
    [
      'add and remove',
      'Save Shopping list with a tag, then take the tag off again',
      tiddler(({ title, tags }) => title === list && Boolean(tags)),
      tiddler(({ title, tags }) => title === list && !tags),
    ],
    [
      'change',
      'Edit "Shopping list" and give it a field named shop with the value "Corner market"',
      tiddler(({ title, shop }) => title === list && shop === 'Corner market'),
    ],
    ['change', 'Make "Ideas and errands" the subtitle of the wiki', setting('$:/SiteSubtitle', 'Ideas and errands')],
    [
      'change',
      'In the control panel, set the animation duration to 200',
      setting('$:/config/AnimationDuration', '200'),
    ],
    // A search is stored nowhere but in the page's own copy of the wiki.
    [
      'search',
      'Look for soap in the advanced search and check that "Shopping list" comes up',
      when(
        async ({ page }) =>
          (await page.locator('[data-tiddler-title="$:/AdvancedSearch"] a:has-text("Shopping list")').count()) > 0 &&
          page.evaluate<boolean>(`/soap/i.test($tw.wiki.getTiddlerText('$:/temp/advancedsearch', ''))`),
      ),
    ],
  ),
];
