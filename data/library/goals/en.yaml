# The words of a goal. Verbs of one line ask for the same deed.
verbs:
  tap: tap, tap on, click, click on, press, hit, touch
  choose: select, choose, pick
  long-press: long press, long-press, long tap, long-tap, long click, long-click, hold, press and hold, tap and hold
  swipe: swipe
  scroll: scroll
  back: go back, navigate back, return, press back, tap back
  type: type, enter, input, fill, fill in, fill out
  turn-on: turn on, switch on, enable, activate, tick, allow, toggle on
  turn-off: turn off, switch off, disable, deactivate, untick, uncheck, toggle off
  toggle: toggle
  expect: verify, assert, expect, ensure, make sure, see that, check that, confirm that, check if, check whether
  open: open, go to, navigate to, visit, view, show, see, display, browse, read, look at, switch to, load, list
  add: add, create, make, new, insert, put, write, compose, post, publish, leave, record, log, schedule
  remove: remove, delete, erase, discard, trash, drop, take out, get rid of
  clear: clear, empty, wipe
  change: set, change, edit, update, modify, rename, adjust, switch, set up, configure
  complete: complete, finish, mark, check off, tick off, cross off, check
  search: search, search for, find, look for, look up, query
  sign-up: sign up, sign-up, signup, register, join, enroll, enrol
  sign-in: sign in, sign-in, signin, log in, log-in, login, log on, sign into, log into, authenticate
  sign-out: sign out, sign-out, log out, log-out, logout, log off
  check-out: check out, checkout
  calculate: calculate, compute, work out, evaluate
  reset: reset, recover, restore
  send: send, submit
  start: start, begin, launch, run
  stop: stop, pause, end
  save: save, keep, store
  favorite: favorite, favourite, star, bookmark, like, flag
  sort: sort, order
  reload: reload, refresh
  # Each of these is a deed of its own.
  other: >-
    apply, archive, attach, book, buy, call, cancel, close, comment, confirm, connect, contact, convert, copy, decrease,
    download, draw, duplicate, export, filter, follow, forward, get, import, increase, install, invite, lock, move, mute,
    pair, pay, pin, play, print, rate, redo, reply, report, request, review, scan, share, skip, snooze, split,
    subscribe, sync, take, track, transfer, undo, unlock, unsubscribe, upload, use, zoom
# What may stand before the verb.
preambles: >-
  please, first, next, now, then, finally, also, and, try to, i want to, i would like to, i need to, test, tests, that,
  the user can, a user can, users can, the user, a user, user can, it can, can, should, help me
articles: a, an, the, my, your, our, some, any, one, another, new, own, existing, this, that
pronouns: it, them, this, that, this one, that one, the same
# Nouns that name no item of their own.
placeholders: item, thing, something, entry, result, search result, product, one, element, row
# Sorts of things: "search for a city" wants any city, where "search for a backpack" wants that word.
sorts: >-
  word, term, keyword, text, phrase, query, name, title, topic, tag, category, place, location, address, city, town,
  country, destination, station, stop, route, trip, flight, train, bus, hotel, restaurant, shop, store, dish, food, recipe,
  person, user, contact, friend, group, channel, message, mail, email, note, task, to-do, event, file, folder, document,
  page, website, article, story, post, book, author, song, track, artist, album, podcast, video, movie, film, show, photo,
  app, game, job, company, stock, currency, repository, record, setting
# What a widget is, after its name.
widgets: button, field, box, input, link, icon, option, switch, checkbox, toggle, setting, tab, page, screen, section, menu
# What a value is given for: "with password hunter2".
labels: >-
  first name, last name, full name, user name, username, name, e-mail, email address, email, new password, old password,
  current password, password, passcode, pin, code, token, phone number, phone, title, subject, body, text, content,
  message, description, notes, note, amount, price, quantity, date, due date, time, address, url, label, tag, priority
ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
# The widgets of steps that a goal takes for granted.
controls:
  settings: Settings, Preferences
  save: Save, OK, Apply, Done, Update
  submit: Submit, Save, OK, Confirm, Done
keys:
  '+': +, plus
  '-': −, -, minus
  '*': ×, *, multiply
  '/': ÷, /, divide
  '.': ., point
  '=': =, equals
