# The verbs by which a goal, which is in English, asks for a risky act. Each must open its clause.
version: 1

# These allow the control that they name.
press: tap, press, click, hit, long press, choose, select, swipe, swipe left on, swipe right on
# These allow deleting one thing.
delete: delete, remove, erase, discard, trash, bin, purge, destroy, drop, forget, cancel, unsubscribe, leave, uninstall, overwrite, get rid, throw away, take out, take off
# These take all of what they name.
empty: clear, empty, wipe, reset, factory reset
# These allow sending.
send: send, post, publish, reply, answer, respond, comment, tell, text, message, email, mail, ask, contact, notify, tweet, rate, review, share, invite, report, flag, forward
# Of the sending verbs, these name an act that no other stands for.
apart: share, invite, report, flag, forward
# These send only a comment, a review, an invitation or a request to support.
write: write, leave, submit, give, add, file, create, make
# These send only what goes by their name: a request, a suggestion.
submit: request, suggest, propose, nominate, apply
# These allow changing a password, an address or a security setting.
change: change, update, edit, set, reset, replace, choose, enable, disable, activate, deactivate, turn, switch
# Words of a control that say how it deletes, and not what.
manner: move, trash, bin, recycle, device, everyone, only, also, done, checked, completed, selected
# What the verb acts on ends before one of these.
prepositions: to, from, with, for, in, as, that
