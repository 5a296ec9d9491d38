# The verbs that start a clause of a goal, by what they ask for. Forms in -s and -ing are found without being listed.
# Where Fillip has to write a verb itself, it takes the first of its list.
version: 1

tap: tap, tap on, click, click on, press, hit, touch
choose: select, choose, pick
long-press: long press, long-press, long tap, long-tap, long click, long-click, hold, press and hold, tap and hold
swipe: swipe
scroll: scroll
back: go back, navigate back, return, press back, tap back
type: type, type in, enter, input, fill, fill in, fill out, key in
turn-on: turn on, switch on, enable, activate, tick, allow, toggle on, opt in to, opt into, let
turn-off: turn off, switch off, disable, deactivate, untick, uncheck, toggle off, opt out of, disallow
toggle: toggle
expect: >-
  verify, assert, expect, ensure, make sure, make certain, be sure, validate, see that, see if, see whether, check that,
  confirm that, check if, check whether, check for, expecting, prove, show that
open: >-
  open, open up, go to, go into, go back to, return to, navigate to, head to, get to, jump to, visit, view, show, see,
  display, browse, browse to, read, look at, have a look at, switch to, load, list, bring up, pull up, access, inspect
add: >-
  add, create, make, new, insert, put, write, write down, compose, post, publish, leave, record, log, schedule, jot down,
  note down, draft, file, define
remove: remove, delete, erase, discard, trash, drop, take out, take off, get rid of, throw away, swipe away, swipe off
clear: clear, empty, wipe
change: >-
  set, change, edit, update, modify, rename, retitle, adjust, switch, set up, configure, lower, raise, reduce, bump, correct, fix,
  amend, alter, limit, replace, overwrite
complete: complete, finish, check off, tick off, cross off, cross out, check
mark: mark, flag
search: search, search for, find, look for, look up, query
sign-up: sign up, sign-up, signup, register, join, enroll, enrol
sign-in: >-
  sign in, sign-in, signin, log in, log-in, login, log on, sign into, log into, authenticate, log back in, sign back in
sign-out: sign out, sign-out, log out, log-out, logout, log off
check-out: check out, checkout
calculate: calculate, compute, work out, evaluate
reset: reset, recover, restore
send: send, submit
tell: tell, ask
start: start, begin, launch, run
stop: stop, pause, end
save: save, keep, store
favorite: favorite, favourite, star, bookmark, like
sort: sort, order by, arrange, group by
reload: reload, refresh
book: book
connect: connect
get: get
pay: pay
transfer: transfer
unlock: unlock
use: use

# No two of these ask for the same thing.
other: >-
  accept, apply, approve, archive, assign, attach, ban, block, buy, call, cancel, clone, close, comment, confirm, contact,
  convert, copy, decline, reassign, reschedule, postpone, categorise, categorize, recategorise, recategorize, decrease, download, draw, duplicate, export, filter, follow, fork, forward, generate, hide,
  import, increase, install, invite, lock, move, mute, order, pair, pin, play, print, rate, redo, reject, reopen, reply,
  report, request, review, scan, share, skip, snooze, split, subscribe, sync, tag, take, track, undo, unfollow, unpin,
  unstar, unsubscribe, upload, vote, watch, zoom, reserve, rent, lend, borrow, renew, refund, freeze, merge, resolve,
  deposit, withdraw, respond, promote, demote, answer, append, prepend, extend, refill, place, park
