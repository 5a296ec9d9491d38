# The words that prompts are built from and replies are checked against.
version: 1

# Words of a label that say nothing about the value.
fillers: please, here, optional, required

# The same for ids and class names: anywhere, and only at the end ("name_field", but "field_of_study").
idNoise: et, edt, edit, edittext, txt, tv, lbl, btn, textview, textfield, textbox, til, tiet, src, spinner, dropdown
idSuffixes: input, text, box, bar, label, field, layout, view, container, wrapper, activity, fragment, controller
# These speak of how a screen is built, and say nothing of a field or a page.
layoutWords: >-
  activity, fragment, layout, view, container, wrapper, form, widget, main, home, base, default, root, background, navigation,
  bar, toolbar, actionbar, editor, dialog, tabbed, entry, app, host, launcher, content, input, field, text, box, material
# The only words of two letters that are kept of an id.
shortWords: id, no, to, of, in, up, on
# What "#" stands for before a word.
numberSign: number

# The tagger takes a leading verb for a noun ("search food"), so these are verbs wherever they come first...
verbs: >-
  add, ask, book, change, choose, confirm, create, describe, enter, fill, filter, find, give, input, insert, leave,
  look, name, paste, pick, provide, repeat, reply, retype, say, search, select, send, set, share, specify, tell, type, write

# ...except that these also name things: "book title" is a noun, and so is "name" by itself.
verbsThatAreNouns: book, change, filter, input, leave, name, reply, search, set, share, type
nounsWhenAlone: book, name, type
headNouns: author, code, date, id, keyword, keywords, name, number, of, on, query, term, terms, title, word

# The tagger takes these for verbs.
nouns: address, comment, contact, email, mail, message, note, post, price, review, subject, text

# The tagger takes "to" for a particle.
prepositions: from, to, of, via, until, by, using

# The words before a noun, and those of them that a prompt turns into "your".
determiners: a, an, the, your, my, this, some
possessives: your, my
# Between a verb and its object: "Search for a dish".
particles: for
# After a verb, these start no object: "Search or type an address", "Type to search".
conjunctions: or, and, to
# A label that starts so is a question.
questionWords: what, what's, where, where's, when, who, who's, why, how, which

# What a model writes in place of a value.
placeholders: >-
  string, text, value, input, answer, example, placeholder, mask, n/a, na, none, null, nil, undefined,
  unknown, empty, blank, tbd, todo, required, optional, not specified, not provided, not available, not applicable
# At the end of an app's name, these are no part of it.
appSuffixes: app
# These start a package's name, and are no part of the app's.
domains: com, org, net, io
# A model that starts its reply afresh puts one of these before the value: The city is "Oslo".
copulas: is
# What starts an example in a label.
exampleMarks: e.g, eg, for example
# Its object may be the place to look in.
search: search
