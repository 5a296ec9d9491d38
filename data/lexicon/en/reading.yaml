# The words by which a clause of a goal is read against a screen, which must account for all its other words.
version: 1

# Two names that differ only in these are the same: "At sunset" is "sunset".
small: a, an, the, my, your, of, at, by, in, to, for, and, with, s
# No screen need have these.
light: >-
  a, an, the, my, your, our, their, its, his, her, me, us, i, we, you, it, them, him, they, this, that, these, those, there,
  of, at, by, in, into, on, onto, to, for, from, with, using, via, as, under, about, and, but, so, then, also, too, please, now, just,
  is, are, be, been, being, am, was, were, has, have, having, had, do, does, will, would, can, should, must, which, who, whose,
  new, own, some, another, again, user, app, called, named, titled, labelled, labeled, saying, says, because,
  want, need, like, try, trying, set, make, let, use, keep, get, put, give, ask, say, choose, select, pick, enter, fill,
  switch, turn, switched, turned, tick, ticked, checked, enable, enabled, allow, opt, mark, marked, save, change, update, only, come, comes, go, goes, there, printed, shown, please, mine, wants, instead, then, already, accordingly, i'm, i’m, flagged, against, afterwards, turns, gets, both
# These stand for a field or a value, whatever the screen calls it.
vague: >-
  number, name, type, kind, date, day, time, amount, value, level, length, limit, mode, style, option, options, setting, settings,
  preference, preferences, field, box, checkbox, toggle, button, screen, page, tab, section, form, item, entry, one, ones, permission,
  reason, status, text, details, size, colour, color, category, priority, feature, default, preferred, current, automatically, profile, account, back, up, down, session
# With one of these, a box is to be left empty, unless its name has one too.
denying: >-
  no, not, don't, don’t, doesn't, doesn’t, never, without, off, out, stop, disable, disabled, deactivate, untick, unticked, uncheck, unchecked,
  hide, mute, silence, remove, unsubscribe, block, prevent, disallow, cancel, exclude, non
# What else may go with a denial: "no more", "any longer".
afterDenial: more, longer, any, anymore
affirming: on, with, enable, enabled, activate, tick, ticked, check, checked, allow, keep, let, show, include, yes
# Verbs whose "on" or "off" may come after several names.
turning: turn, switch, set
# Verbs that change what is there, though the rules know them by another meaning or by none.
arranging: have, make, let, keep, get, put, stop, hide, mute, show, include, exclude, display, increase, decrease, move, opt, receive, prefer, want, i, no
# A figure after one of these is not the value itself.
inexact: by, than, under, over, above, below, about, plus, minus
# A name after one of these is a place or a party, and not what the new item is called.
beforeOther: to, in, into, on, from, under, at, for, with, by, of
# These may stand inside a name: "Bank of the West".
withinName: of, the, &
halfDay: am, pm, a.m, p.m
# What follows a number of these is no day.
withinDay: second, seconds, minute, minutes, min, mins, hour, hours, hr, hrs, h, m
# A verb with one of these after it tells that its act is done: "skipped", "taken".
doneEndings: ed, en
# A past form that no ending gives away, and then its verb.
irregular: left leave, sent send, paid pay, taken take, bought buy, kept keep, shown show, hidden hide, given give, held hold, spent spend, told tell, written write, frozen freeze, children child, people person
# Between a verb and its object: "get me a taxi".
self: me, us
# These stand right before a date, and say no more than that it is one.
dating: dated, due, born, starting, valid, coming
calling: called, named, titled
# A word with one of these has the meaning of the word without it: "lightly", "storage". The first makes an adverb.
endings: ly, age
# These deny all that follows them: "without sugar and cream".
without: without
periods: day, days, week, weeks, fortnight, month, months, year, years
