# The words by which the explorer looks for the effect of an act, and a test is cut from what it saw.
version: 1

# More places that things are put into than a goal names, the verbs that do so by themselves, and the words before one.
collections: orders, saved, liked, starred, pinned, following, library, playlist, playlists, reading list, my list
collecting: follow, pin, watch later
into: to, for, into, in
# A button beside a search box that opens a form, and does not search.
adding: add, add new, new, create, create new, insert
# A button that makes an account only where its form asks who the user is.
enrolling: register, join, enroll
# These only lead on, though their verb may save.
goingOn: keep browsing, keep shopping, keep editing, keep looking, keep going, keep exploring
totals: total, subtotal, amount due, to pay
# A button with only such a word needs its screen's title to say what it does.
vague: save, save changes, ok, done, submit, send, next, continue, finish, confirm, apply, update, add, create, go, yes
# In the name of a launcher activity that gives way to another at once, and of those that it may give way to.
splashes: splash, launch, start, boot, load, entry, intro, route, dispatch
homes: main, home, dashboard, landing, welcome, onboarding, tabs, host, root, login, signin, signup, auth, unlock
# The description of an app bar's arrow, which an app's first screen does not have.
upwards: navigate up, back, go back
# The controls that show more of a list. "Next" alone may be the next step of a form.
paging: next page, go to next page, load more, show more, more results, older entries, older posts
# The same for a link of a web page, and the words before a page's number.
nextLinks: next, next », next ›, next >, next →, », ›
pages: page, go to page
# A page's links to the small print, or to whoever made the site.
asides: powered by, license, licence, licenses, licences, privacy, terms, imprint, legal, cookies, documentation, docs, api, about, help, release notes, version, rss, feed, skip to
# In the label of a box that looks for either of two things.
alternatives: or
# How a text begins that can only be a message of failure. Exported tests have nothing else to tell one by.
failureOpenings: error:, error!, error 4, error 5, an error occurred, an error has occurred, something went wrong, failed to, unable to, could not, couldn't, couldn’t
# A toast says that an act has worked with its button's verb and such an ending, or with one of the words of `done`,
# unless it has one of the `hedges`. The words of success that end a form are in messages.yaml.
pastEndings: ed, ied
done: activated, cleared, copied, downloaded, enrolled, exported, following, issued, joined, logged, marked, recovered, refreshed, renewed, reported, requested, reset, restored, set, sorted, started, stopped, synced, unarchived, up to date, be in touch, let you know
hedges: no, not, t, cannot, never, none, nothing, nobody, already, fully, only, must, need, needs, first, yet, please, until you, before, soon, later, out, if, when, once
# In a link that offers to make a list's first item, or in the text before it.
unfilled: first, yet, no, none, nothing, empty
