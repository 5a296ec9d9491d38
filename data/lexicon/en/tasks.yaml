# The words by which a goal's clauses become tasks, and by which a screen shows that a task is done.
# Where Fillip has to write such a word itself, it takes the first of its list.
version: 1

# Fillip cannot follow a clause with one of these, and says so.
conditions: if, unless, until, whenever, except, each, either, otherwise, twice, times in a row, or else
# Adding to one of these makes nothing new.
collections: >-
  cart, basket, bag, trolley, order, wishlist, wish list, watchlist, watch list, favorites, favourites, bookmarks, queue,
  shopping cart, shopping bag, shopping basket
# Before a noun, these say nothing that a form would have to show.
fillers: >-
  new, quick, simple, short, small, test, sample, dummy, second, third, further, extra, fresh, own, single, basic, plain,
  more, other, valid, random, current, main, whole, same, just, app, application, default, existing, again, throwaway, temporary, only, easy
# Before a noun, these choose an option.
qualities: >-
  private, public, large, medium, regular, high, low, normal, urgent, important, draft, recurring, daily, weekly, monthly,
  yearly, red, green, blue, yellow, black, white, hidden, male, female, staff, active, inactive
# Before a noun, these only say what sort of app has such things.
genres: blog, wiki, forum, discussion, support, help, calendar, text, web, static, child, sub, shopping, user, customer, to-do, todo
# The states of a box that is ticked, and of one that is not.
on: 'on, yes, true, enabled, checked, ticked, selected'
off: 'off, no, false, disabled, unchecked, unticked'
done: done, complete, completed, finished
# Verbs that a switch with the name of their object carries out.
turnsOn: subscribe, show, use, start, receive, get, accept, join, follow
turnsOff: unsubscribe, hide, mute, stop, close, cancel, block, unfollow, silence, remove
# A box with one of these before a thing turns that off.
opposing: hide, disable, block, mute, silence, prevent, exclude, no, not, never, don
# These may stand in the caption of any act: "Toggle favorite", "Mark as done".
anyAct: toggle, mark, as, now, this, selected, permanently
# These only set off the act that their object names: "Request refill", "Place hold".
settingOff: request, place, submit, start, make, issue, begin
# A caption whose second word is one of these is a command: "Park here".
afterCommand: here, now, my, me, it, this
# Verbs whose value goes into a field: "assign it to Kim".
giving: assign, reassign, reschedule, postpone, categorise, categorize, recategorise, recategorize, move, give, tag, label, filter, rate, increase, decrease, rename, retitle, promote, demote
renaming: rename, retitle
# After these, "with Kim" names no item.
sharing: share, split, sync, pair, connect, start, book, reserve
# Verbs whose object is what they write: 'comment "Fine" on the issue'.
writing: comment, reply, answer, review, respond
# Any of these may be the button that sends what they write.
posting: comment, reply, post, send, submit
# After "add" or "type", a clause of one of these verbs only says what is done anyway.
sending: save, submit, confirm, apply, keep, store, create, add, update
ticking: tick, untick, uncheck
confirming: confirm
sendable: form, change, changes, entry, setting, settings, configuration, profile, details, data, deletion, removal, dialog, prompt
# Where the goal is one of these, its form is of that kind.
accounts: account, user account, customer account
ledger: account number, balance, bank, iban, holder
recovering: reset, recover, forgot, forgotten, lost
password: password
nameField: name, title
unnamed: untitled, unnamed, no title
headings: name, title, subject, summary
activeField: active
mainSwitches: power, on, off, enabled, enable, active, on/off
# A caption that starts so opens a menu.
more: more
# What a control with one of these opens is about the whole app.
drawers: drawer, navigation menu, ☰
# In a drawer, these are where items are put away, and no commands.
shelves: archive, trash, bin, spam, favorites, favourites
tabIds: tab, nav, navigation
closing: close, dismiss, skip, got it
previews: preview
# A site's link with one of these leads to nothing that a goal is about, unless the goal names it.
asides: help, rss, feed, powered by, learn, documentation, docs, license, licenses, api, skip to, print, download, about, version
# A page's footer starts no later than one of these.
credits: powered by, copyright, ©, all rights reserved, licensed under
# A button with this word acts on the rows that are ticked.
selected: selected
# At the end of a field's name.
number: 'number, no., nr., nr, num, #'
# Fields that an item has, and the app as a whole has not, and the word that makes one the user's own.
itemFields: name, title, subject, amount, price, quantity, date, due date, priority, category, status, tag, tags
own: my
ownPlaces: profile, account, preferences
sortField: sort, sort by, order by, sorting, order
orders: ascending, descending, reverse
leave: leave
# Verbs that make something and say what is then done to it. Of something that exists, they only do that.
publishing: publish
drafting: draft
# Before a noun, these offer to make an entry of it.
logging: log, record
# With "a" or "an" after them, these verbs make something too.
making: open, save, reserve, raise, enter, book, register, track, set up, start, submit, report, plan, store, request, log
# A clause of one of these asks that nothing else changes, which Fillip sees to anyway.
sparing: keep, leave
untouched: other, rest, else, alone, unchanged, untouched, default, defaults
# "Switch to the dark theme" chooses one of these.
modes: theme, mode, layout, style, language, units, currency
switching: switch to, use, change to
switched: switched, turned, set
# Before a box's name, these say that it stays empty.
lacking: no, not
filterField: filter, show
nobody: nobody can, no one can, no-one can, no user can, it is not possible to, it is impossible to
anyone: anyone, anybody, someone, somebody, one, you, i, we, user, users, person, people, customer, customers, who, is, aged
mustFail: must, should, is, are, gets, has to, and get
make: make
check: check
all: all, every, everything

# A goal that expects a refusal.
cannot: >-
  cannot, can't, can not, is not able to, are not able to, is unable to, are unable to, may not, must not, should not,
  is not allowed to, are not allowed to, isn't allowed to
refusals: >-
  error, errors, warning, complaint, complains, refused, refuses, refusal, rejected, rejects, denied, fail, fails, failed, blocked,
  validation, not allowed, not accepted, not possible, not saved, not created, not added, not submitted, not sent, not be accepted,
  not be saved, not be created, not be added, no such, already exists, already in use, already taken, is required, is invalid,
  not go through, reject, refuse, not valid, has expired
# What is wrong with a value, before its field: "a wrong password".
wrong: wrong, incorrect, unknown, false, made-up, nonexistent, non-existent
invalid: invalid, malformed, bad, broken
blank: empty, blank, missing, no, without
short: short, too short, weak, too-short, very short
negative: negative
mismatched: mismatched, mismatching, non-matching, different
savable: saved, created, added, submitted, stored, made, entered, sent, accepted, posted
# An expected message with one of these is a refusal.
complaints: >-
  invalid, incorrect, wrong, required, already, must, cannot, can't, too short, too long, too weak, not match, not valid,
  not allowed, please enter, enter a, enter an, insufficient, failed
when: when, if, where
differ: differ, do not match, don't match, are different
younger: under, younger than, below, under the age of
yearsAgo: years ago
birthField: date of birth
confirmField: confirm password

# In an expectation, these add nothing to what the task before it has shown.
saved: >-
  saved, kept, remembered, stored, persisted, persists, stays, remains, sticks, applied, updated, changed, created, added, sent, works,
  worked, succeeds, succeeded, successful, successfully, success, accepted, confirmed, confirmation, through, change,
  changes, value, marked, set, turned, switched, message, logged, signed, effect, took, takes, state, really, correctly, stuck, stick, got
# In an expectation: what stands between its subject and what it says of that.
inVerbGroup: not, be, been, also, then, up, down, back, again, show, list, display, appear, go, come, move, read, stay, remain
# A list or a screen does this to what it has.
holding: shows, show, lists, list, contains, contain, includes, include, displays, display, has, reflects, says, say, reads
towards: to, into, among
both: both
theOther: the other, the other one
# A clause that ends in one of these is an expectation.
staying: stays, remains, stays there, remains there
remaining: left, remaining, remains, remain
# A small word that is a state when it stands alone: "it is still due".
states: due
ongoing: active, open, upcoming, pending, in progress, running, at the end, any more
unchanged: unchanged, the same, as it was, as before, not change, not changed, not be changed, not have changed
# All that was entered for an item.
ownValues: values, details, fields, data
notices: message, confirmation, toast, notice, banner
# Fillip cannot check an order, a repeat, or a figure that is not exact.
comparing: >-
  first, last, latest, top, bottom, above, below, before, sorted, in order, next to, about, roughly, approximately, more than,
  less than, fewer than, up by, down by, increases by, decreases by, drops by, at least, at most, twice, two times, three times
shown: >-
  shown, show, shows, showing, up, listed, lists, appear, appears, displayed, displays, visible, present, there, exists,
  contains, includes, see, find, found, comes, now, still, longer, can, should, be, been, has, have, was, were, am, gets, does, do,
  reads, says, equals, among, both, as, recorded, back, again, one, all, they, anymore, more, any, new, text, words
# Any number that an act brings up may be one of these.
results: result, answer, outcome, output
# Where any list or page is meant.
anywhere: footer, header, list, results, search results, screen, page, table, overview, main screen, home screen, app

# After a request for a new password.
mailed: sent, inbox, instructions, on its way
# On a screen: a list with nothing in it, and what a press has brought about.
nothing: no, nothing, 0, there are no, there is no, you have no
none: none, nothing
emptiness: empty, no results, nothing, no items, no matches, no match, not found, no entries, no data, have no, 0 results
failures: error, fail, sorry, unable, cannot, could not, couldn't, couldn’t, can't, can’t, not be, not avail, try again, out of
# With one of these, "booked" is no word of success.
unavailable: fully, already, not, cannot, sold out, cancelled, canceled, declined, expired, waitlist, waitlisted, waiting list
# The buttons that carry out what was chosen, that go on to a further page, and that say yes to a question.
saving: save, apply, update, ok, done, submit, set, confirm
proceeding: next, continue, proceed, finish
inviting: let's, let’s, let us, start, begin, enter, explore, get
reviewing: review
doubting: sure, really, want, delete, remove, confirm, continue, proceed
agreeing: yes, ok, confirm, sure, proceed, continue
updating: update
# An app need not call these by a name.
usualPlaces: >-
  list, history, overview, home, form, dialog, menu, settings, preferences, options, profile, account, user, customer, member,
  it, them, later, first launch
copying: copy, duplicate, clone
# "Add" before one of these acts at once.
marks: star, like, flag, pin, favorite, favourite
# A caption that ends in one of these is a place, whatever it starts with.
placeEndings: options, preferences
# A screen with one of these in its name lists what the user has made or done.
records: >-
  my, your, history, journal, diary, log, logs, activity, recent, upcoming, all, list, browser, library, saved, orders, bookings,
  reservations, requests, appointments, tickets, entries, transactions, status, plan, queue
answering: accept, reject, decline, refuse, skip, dismiss, close
prompts: terms, cookies, consent, privacy policy, tutorial, tour, intro, introduction, onboarding, banner, prompt, popup, pop-up, ad
buying: order, buy, purchase
committing: book, reserve, request, pay, transfer, schedule, issue
yearsOld: years old, years of age
editing: edit, update, change, rename, modify, settings
# What a button says once its act is done: "Unstar", "Reopen".
undoing: un, re, dis
redoing: re
# A message with one of these says that an item was put away, and not removed.
putAway: archived, completed, moved, marked, hidden, snoozed
# A button that says this removes its item.
trashing: move to trash, move to bin, move to the trash
# A choice under one of these names is of somebody.
owners: child, patient, pet, person, who, for, member, assignee, owner, student, employee, user
takingBack: remove, undo, stop
# Verbs that take their object off its list, and those whose result is a new number or text.
clearing: clear, empty, wipe, archive, hide, delete, remove, complete, dismiss, close, cancel, leave, withdraw, revoke, stop, end
computing: calculate, compute, work out, evaluate, convert, generate, get, split
recipients: recipient, payee, receiver, beneficiary
# The field of a text that the goal gives as "the text" or "the content".
bodies: text, containing, body, content, contents, message, note, notes, details, description, comment, reply, answer, review
# The label of a number of stars, and what may follow that number.
rating: rating
stars: star, stars
outOf: out of
# A control that starts with one of these changes something at once, so it is never pressed just to see where it leads.
changing: >-
  delete, remove, clear, reset, send, sync, star, unstar, watch, unwatch, fork, follow, unfollow, like, subscribe,
  unsubscribe, enable, disable, activate, deactivate, close, reopen, archive, publish, unpublish, approve, reject, mark,
  duplicate, install, uninstall, save, apply, submit, trash, empty, restore, revert, resend, retry, refresh, request, generate, regenerate, revoke, cancel, leave, join, accept,
  decline, yes, no, try out, theme icon, toggle theme, switch theme, dark mode, night mode, favorite, favourite, bookmark, hide, mute, unmute, snooze, flag, report, ignore, check out, finish, complete, copy, clone, update all, run, rebuild, shutter, undo, pin, unpin, lock, block, ban,
  vote, buy, pay, move, set as, make, toggle all, start, stop, download, print, share, exit, quit, log out, sign out, logout, del, turn on, turn off, switch on, switch off, pause, resume, play
