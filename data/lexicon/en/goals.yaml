# The words by which a goal, which is in English, is taken apart. Its verbs are in verbs.yaml.
# Where Fillip has to write such a word itself, it takes the first of its list.
version: 1

# What starts a new clause wherever it stands.
sequence: then, and then, after that, and after that, afterwards, and afterwards, and finally
# What may stand before the verb.
preambles: >-
  please, first, next, now, then, finally, lastly, also, and, but, try, try to, try and, attempt to, i want to,
  i would like to, i need to, test, tests, that, the user can, a user can, users can, the user, a user, user can, it can,
  you can, i can, can, should, help me, after, once, while, go and, quickly, just, i, we, let's, you should be able to, i should be able to
# A sentence that starts so ends in a question mark, which is no part of its last value.
requests: can you, could you, would you, will you
# Nouns that look like forms of verbs.
notVerbs: news, setting, drawing, settings
# Before any verb, this makes another.
undoing: un
# Verbs with an "and" in them, which starts no clause.
holding: press and hold, tap and hold
# Verbs whose particle may follow the object, and those particles: "turn the sound off".
separable: swipe, throw, turn, switch, toggle, check, tick, cross, take, write, jot, note, look
particles: on, off, out, down, up, away
# What may follow such a particle: "take it out of the cart".
afterParticle: of, from, in the, for the, the
# A first word that one of these follows is a verb, whether or not it is listed.
afterVerb: a, an, the, my, it, its, them, all, this, that
# These start a new clause only before one of those, as they are often no verbs.
weakVerbs: correct, limit, file, lower, order, tag, watch, block, draft, vote, fix, access, close, ban, raise, filter
# A sentence with one of these says what the app is to do.
modals: should, must, has to, ought to, is expected to
# A full stop after one of these ends no sentence.
abbreviations: dr, mr, mrs, ms, st, no, vs, approx, inc, e.g, i.e
# Verbs that start an expectation where a whole sentence follows: "check the cart is empty".
checking: check, confirm, see

# Words before a noun that are no part of it.
articles: a, an, the, my, your, our, some, any, one, another, new, brand new, own, existing, this, that, following
# The app itself, and who has made a thing, say nothing: "the photo I took in the Camera app".
apps: app, application
# To rename one of these is to set its title.
wholes: site, website, wiki, blog, shop, store, app, application, forum
speaker: I, we
# Verbs whose object gets what follows: "give Kim the role Admin".
bestowing: give
# Verbs whose new value follows "with".
replacing: replace, overwrite
only: only, just
# A clause that starts so turns off what follows.
# "Make a copy of the note" copies it.
lightVerbs: make a, create a, take a
of: of
# "To Rome tomorrow for two adults" gives three values.
travellers: adult, adults, passenger, passengers, person, persons, people, guest, guests, traveller, travellers, traveler, travelers
forbidding: do not, don't, never, stop the app from, stop letting, stop allowing, no longer allow
# No verb is one of these.
subjects: I, we, you, it, they, he, she, there, someone, somebody, nobody, this, that, when, as, if
# The name of a thing or a field has none of these. Where it seems to, its clause was misread.
notInNames: I, we, you, it, she, he, they, but, should, must, when, because, is, are, was, does, be, that, which
# Of those, the ones that mean any item, and the ones that mean a certain item.
indefinite: a, an
definite: the, my
# A search for what follows one of these may be for a sort of thing: "find some hotel".
unspecific: a, an, some, any, the
# An object that starts so is not one item.
every: all, every
# These stand for the item of an earlier clause: alone, before its noun, or before one of its fields.
pronouns: it, them, him, her, he, she, this, that, this one, that one, the same
demonstratives: this, that
possessives: its, their, his, her
# The same as the object of a swipe, and as the subject of an assertion, where "this" and "that" may mean the screen.
objectPronouns: it, them, him, her
subjectPronouns: it, they, he, she
# After a preposition, these name what an earlier clause has made or opened.
earlierPlaces: it, that, there
# What may follow a pronoun.
again: again, back, too, as well, early, now, at once, right away
# Nouns that name no item of their own.
placeholders: item, thing, something, entry, result, search result, product, one, element, row
# Sorts of things: "search for a city" wants any city, where "search for a backpack" wants that word.
sorts: >-
  word, term, keyword, text, phrase, query, name, title, topic, tag, category, place, location, address, city, town,
  country, destination, station, stop, route, trip, flight, train, bus, hotel, restaurant, shop, store, dish, food, recipe,
  person, user, contact, friend, group, channel, message, mail, email, note, task, to-do, todo, event, file, folder, document,
  page, website, article, story, post, book, author, song, track, artist, album, podcast, video, movie, film, show, photo, picture,
  app, game, job, company, stock, currency, repository, repo, record, setting, project, list, board, account, customer,
  member, team, label, issue, ticket, bill, expense, invoice, reminder, alarm, bookmark, link, playlist, domain, column,
  participant, admin, employee, student, client, payee, alias, mailbox, milestone, organization, organisation, site, habit,
  workout, goal, budget, transaction, payment, appointment, booking, reservation, ride, conversation, chat, comment, reply, review, card, deck,
  checklist, subtask, timer, quiz, ingredient, supplier, org, forum, thread, course, lead, announcement, component, release, version, class, session, lesson, plan, room, zone, device, scene, episode, pet, vehicle, loan, prescription, meal, newsletter
# Of those, the ones that are people, and the ones that hold other things.
persons: user, member, contact, customer, participant, admin, employee
containers: >-
  list, table, book, folder, project, board, group, repository, repo, organization, organisation, team, tab, filter, history,
  details, summary, preview, cart, basket, bag, inbox, thread, screen, page, chat, deck, notebook, album, playlist
# One word before one of these is its name: "the notes repo".
namedHolders: >-
  repo, repository, project, org, organization, organisation, namespace, forum, board, folder, group, team, channel, category,
  thread, topic, milestone, issue, ticket, post, course, workspace
# What a widget is, after its name.
widgets: >-
  button, field, box, input, link, icon, option, switch, checkbox, toggle, setting, tab, page, screen, section, menu, form,
  view, panel, dialog, area
# Places that any app may have, which are no names even with a capital.
places: settings, preferences, options, profile, account, home, admin, dashboard, cart, basket, bag, favorites, favourites, wishlist
# What a value is given for: "with password hunter2".
labels: >-
  first name, last name, full name, user name, username, display name, nickname, name, e-mail, e-mail address,
  email address, email, new password, old password, current password, password, passcode, pin, code, token, phone number,
  mobile number, phone, title, subject, body, text, content, message, description, comment, notes, note, amount, price,
  quantity, number, date, due date, date of birth, time, address, url, label, tags, tag, priority, category, status, role,
  color, colour, size, city, country, age, gender, weight, height, author, location, currency, language,
  first day, slug, summary, tagline, bio, signature, website, postcode, type, owner, parent
# Of those, the ones that take a sentence.
sentences: title, subject, body, text, content, message, description, comment, notes, note, summary, tagline, bio, signature
# Labels with a small word in them.
compounds: due date, date of birth, day of birth, number of, time of day, terms of, to do, place of birth, year of birth
# The labels that Fillip gives to values which have none.
message: message
amount: amount
quantity: quantity
# In order from 1.
numbers: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
units: km, m, mile, kg, g, ml, l, minute, min, hour, second, day, night, step
currencies: euro, euros, dollar, dollars, pound, pounds, rupees, eur, usd, gbp
# A word that starts a date.
dates: today, tomorrow, yesterday, tonight, next, monday, tuesday, wednesday, thursday, friday, saturday, sunday
nextMonth: next month
# The object of a goal that opens an address.
website: website
address: address

# Positions in a list: in order from the first, after a digit, and at either end.
ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
ordinalEndings: st, nd, rd, th
top: top
last: last
# The directions of a swipe or a scroll.
up: up
down: down
left: left
right: right
# The keyboard's Enter.
enterKey: enter, return, enter key, return key

# Single words that join the parts of a clause.
about: about
and: and
but: but
as: as
at: at
be: be
by: by
for: for
from: from
in: in
is: is
on: on
to: to
under: under
with: with
that: that
# What introduces a field and its value: "using password x".
using: with, using
# What starts a new part of a clause.
links: >-
  with, without, using, and, to, into, in, inside, within, on, onto, from, under, over, for, at, as, by, of, is, are, reads,
  says, equals, becomes, due, due on, due by, due at, worth, costing, set to, based on, containing, having, allowing, against, underneath, beneath
relatives: that is, which is, who is, that are, that has, which has, whose, where, so that, so, who can, that can, which can
# A participle with one of the second list after it names a field: "assigned to", "paid by".
pastEnding: ed
gerundEnding: ing
participles: paid, born, written, sent, made, spent, pointing, going, forwarding, starting, ending, belonging
# A word that ends so is no name: "user registration".
nounEndings: tion, tions, sion, sions, ing, ment, ments, ups
afterParticiple: to, by, at, as, on, for, in, under
# These name a field with no such word: "tagged work".
bareParticiples: tagged, coloured, colored, priced, dated, rated, repeating
# These only join a further value on.
joints: with, using, and, having, allowing
# These do not say which field their value is for.
silentLinks: of, for, at, on, in, into, onto, inside, within, under, as, is, are, by, based on, against, underneath, beneath
# Between a field and its value: "priority set to high".
beforeValue: of, set to, as, to, is, reads, says, equals, becomes
beforeNewValue: to, by, based on, into
beforeSetNumber: for, at
# Before an item's name, and the small words that such a name may hold.
beforeName: called, named, titled, entitled, labeled, labelled, about
withinName: of, and, to, for
# Before a text that runs to the end of its clause.
beforeMessage: saying, saying that, that says, which says, that reads, telling them, asking
# Before the field to type into, and where to search.
beforeField: in, into, as, for, from
beforeScope: in, on, from, under, of
# Before the place: "add it to the cart".
beforePlace: to, from, in, into, inside, within, on, onto, under, of, for, underneath, beneath

# In an assertion, what comes before its subject, and what ends the subject: "verify that Milk is gone".
beforeSubject: that, there is, no
afterSubject: >-
  is, are, isn't, aren't, has, have, was, were, appear, appears, disappear, disappears, show, shows, does, doesn't, do, gets,
  get, reads, says, equals, contains, lists, displays, exists, remains, stays, becomes, comes, goes, now, still, no longer,
  should, can, cannot, can't, am, works, fails, succeeds, must, shouldn't, includes, include, contain, reflects, moves, drops,
  see, rises, changes to, updates to, costs, totals, say, read as, ends up, wasn't, hasn't, stuck, stick, sticks, got, sits
# An assertion with one of these asks for something to be absent.
absence: not, no, gone, absent, disappear, disappears, disappeared, removed, deleted, hidden, isn't, aren't, doesn't, shouldn't, wasn't, hasn't, without

# The operators of a sum to calculate.
plus: plus
minus: minus, −
times: times, x, ×
dividedBy: divided by, ÷
