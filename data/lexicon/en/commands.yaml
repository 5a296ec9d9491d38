# The words by which a search tells a native button that acts from one that leads somewhere. Model-written.
version: 1

# A caption that starts with one of these is an order. Words that start the names of places as often are left out.
verbs: >-
  abandon, abort, accept, acknowledge, adopt, align, allocate, allow, announce, append, appoint, archive, arm, assign, attach, attend,
  award, begin, blacklist, boost, borrow, bring, broadcast, build, bump, bury, calibrate, capture, catch, charge, claim, clean, collapse,
  collect, combine, commit, compact, compress, consume, convert, cut, decrease, decrypt, defer, demote, deny, deploy, destroy, detach,
  disarm, discard, disconnect, dismiss, dispatch, dispute, dissolve, distribute, donate, downgrade, drain, drop, dump, eject, encrypt, end,
  endorse, enrol, enroll, erase, evict, exclude, execute, expel, expire, extend, extract, fetch, fill, fix, flip, flush, force, forget, forfeit,
  forgive, forward, freeze, fulfil, fulfill, give, grab, grant, halt, harvest, hire, increase, insert, invert, invite, keep, kick, kill,
  launch, lend, let, load, merge, migrate, nudge, omit, overwrite, pair, park, ping, poke, postpone, prepare, prolong, promote, prune, publish,
  pull, purge, push, put, raise, reboot, recall, reconcile, recover, recycle, redeem, redo, reduce, refill, refund, refuse, relay, release,
  remember, remind, renew, reorder, repair, repay, repeat, replace, resign, resolve, restart, retire, retract, return, reverse, revive,
  rewind, ring, roll, rotate, scrap, seal, sell, settle, shelve, shred, shuffle, shut, silence, skip, split, submit, suspend, swap, sweep,
  take, tear, terminate, throw, tidy, toss, triage, trigger, trim, trust, try, undo, upgrade, upload, upvote, downvote, use, void, waive,
  wake, wipe, withdraw, write
# So is one whose first word ends so: "Verify", "Optimize", "Escalate".
verbEndings: ify, ize, ise, ate
# Words that end so too, and order nothing.
exceptions: navigate, customize, customise, personalize, personalise, organize, organise, exercise, merchandise, expertise, enterprise, franchise, cruise, noise, size, prize, date, rate, state, template, certificate, private, estate, climate, candidate, corporate, delegate, estimate, plate, gate, chocolate
# And one that has one of these after its first word: "Catch up", "Triage all".
particles: all, in, up, off, out, over, down, away, again, everything
# On an item's screen, any other single word that is no plural is taken for an order.
places: >-
  about, help, info, information, history, overview, summary, description, activity, map, menu, home, back, search, filter, sort, gallery,
  calendar, timeline, chat, inbox, profile, account, security, privacy, appearance, general, advanced, storage, usage, support, feedback,
  location, schedule, syllabus, agenda, content, data, media, attendance, availability, progress, library, cart, basket, wishlist, more
