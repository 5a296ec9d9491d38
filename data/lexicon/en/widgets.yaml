# What the guide knows of the captions and ids of widgets. Captions are matched by meaning, through the thesaurus.
version: 1

# The widgets of steps that a goal takes for granted.
settings: Settings, Preferences
save: Save, OK, Apply, Done, Update
submit: Submit, Save, OK, Confirm, Done
confirmDeletion: Delete, OK
nameField: Name
urlField: URL
# Where apps keep what is not on their first screen, the likeliest first.
entryPoints: Open navigation drawer, More options, Menu, Settings, Account, Toggle navigation, Admin, Explore
# Controls that change data, and so are never pressed just to see where they lead.
destructive: Delete, Clear, Reset, Send, Sync, Log out

# The rest are matched as they are written.

# The button of a dialog that asks again, and of one that only informs.
consents: ok, yes
acknowledgements: ok, okay, got it
# The caption of a language picker in an app that is in the language of goals.
ownLanguage: >-
  English, Deutsch, Español, Français, Italiano, Nederlands, Polski, Português, Română, Svenska, Dansk, Suomi, Norsk, Čeština, Magyar,
  Türkçe, Bahasa Indonesia, Tiếng Việt, Русский, Українська, Ελληνικά, العربية, 日本語, 한국어, 简体中文, 繁體中文
# A button that opens a form for a new item.
adders: add, new, create, +
# Between a caption's verb and its noun: "Add new project".
adjectives: new
# After a caption's verb, these name no kind of item: "Delete all".
notNouns: all, everything, more, new, now, one, another, selected
# A label's phrase that starts so must be matched word for word: "My topics" are not the topics.
possessives: my
# After a number, these make it a price. Their case counts.
currencies: USD, EUR, GBP, kr, zł, 元, 円, 원

# Concepts of the thesaurus that name no kind of item after "Add".
vagueConcepts: add, item, entry, save, submit, proceed, repeat, more, another, other, one, list, first
# A field that is called after one of these takes its name: "New task".
namedConcepts: item, task, list, product, entry, folder, event, reminder, add
# These do not tell what a widget is for, even as the last word of its name.
faintConcepts: text, view, field, input, edit, box, bar, icon, label, action, white, black
# An activity that is called so is an app's main screen.
mainConcepts: main, home, list

# Words in ids: of a button that opens a form, and of any button.
formOpenerIds: fab, floating, next
buttonIds: fab, button, btn
# Of a card in a list, and further parts of words that hint at one.
cardIds: card, headline, thumbnail, product, listing, article, story
cardHints: thumb, teaser, feed, result
# Layouts that serve any row or menu item give their parts ids such as `row_title`, which say nothing.
stockOwners: txt, tv, action bar, dialog, alert, item, row
stockParts: title, summary, icon, text, label, button
# The last word of the id of a control's caption.
captionIds: title
# The items of a menu have its name first in their ids. So does the button that opens it, with one of the second list.
menuIds: menu, navigation, nav
menuButtonIds: button, btn, icon, drawer
