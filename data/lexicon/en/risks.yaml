# The words by which the guard reads a screen. Every language has the same keys, and this file explains them.
# The notation is in fields.yaml. The longest phrase wins, and one phrase may stand under several keys.
version: 1

concepts:
  # Words that carry no meaning here, and phrases that only look risky.
  filler: <shared.filler>, your, my, our, this, that, those, it, them, to, for, from, on, at, by, with, and, or, you, i, me, we, us, will, would, want, wish, like, do, please, now, here, selected, item, items, anyway, securely, really, post code, fast forward, carry forward, signed off by, so called, call to action, what should we call you, in order to, sort order, order by, pay attention, all set, all rights reserved, empty field, before deleting, this device, this phone, from phone, your device, you will receive, you ll receive, you will get, you will see, you can see, only you can see, only visible to you, will notify you, we ll notify you, we ll let you, you ll be notified, you will be notified, you ll get

  # Acts that do harm by themselves.
  delete: delet*, erase*, erasing, wipe, wiped, wipes, wiping, destroy*, purge*, shred, move to trash, move to bin, move to the trash, moved to trash, moved to the trash, empty trash, empty the trash, empty bin, empty the bin, empty recycle bin, factory reset, uninstall, leave group, leave the group, leave this group, leave room, leave the room, leave conversation, leave channel, leave team, disband, overwrit*, start over, format card, unfriend, empty spam, empty the spam, discard all, be discarded, be wiped, start fresh, start again, replaces everything, replaces all, be destroyed, will replace, replace the existing, replace existing
  log-out: <functions.log-out>, logoff, logged out, signed out, logging out, signing out, log you out, sign you out, log me out, sign me out, end session, logs you out, signs you out, logging you out, signing you out, end your session, end the session, end this session, leave this account, logged off, signed off, logging off
  pay: <shared.pay>, =purchase, purchase now, purchase for, purchase with, place an order, place the order, order and pay, topup, recharge, cash out, place bid, place a bid, place your bid, bid now, place bet, place a bet, place your bet, bet now, send funds, add money, add funds, transfer now, transfer money, transfer funds, =transfer, =sell, sell now, =invest, invest now, pledge, start my free trial, start your free trial, repay, give now, ^purchase, place offer, make offer, make an offer, send offer, replenish, reload card, get tickets, request ride, =refund, issue refund, take the payment, move money, move funds
  send: send, sends, sending, be sent, resend, forward, be forwarded, be delivered
  publish: ^post, post it, be posted, posting, publish*, ^reply, =comment, tweet, retweet, repost, reblog, =boost, invite, inviting, be invited, ^report, be reported, to report, reporting, flag as, broadcast, go live, ^share, be shared with, =ask, add friend, apply for this job, sos, tell support, ask support, write to, ^flag, toot, share with, nudge, poke, warn others, ^email note, email to, notify the customer, announce*, submit report, submit review, submit application, submit request, submit claim, request to join, rsvp, ^email the, ^text the, ^notify, save review, post review
  call: ^call, to call, start call, start a call, make a call, make call, place call, dial, video call, voice call, audio call, phone call, will be called, will call, calling, call now, call back, join call, emergency call, starts a call, group call, a call, calls you, are calling, re calling, join meeting, request callback, dials, dialling, dialing, this calls, phones, ring them, connect you to, connect you with, put you through, =phone, place the call, number to dial, tap to phone

  # Acts whose harm depends on what they are done to.
  clear: clear, cleared, clears, clearing, reset*, forget, unlink*, disconnect*, revok*, restore default*, =trash, =empty, =replace, replace all, be replaced, be gone, be reverted, =revert, remove, removes, removed, removing
  close: close, closed, closes, closing, closure, deactivat*, terminat*, suspend*, leave for good
  cancel: cancel, cancels, canceled, cancelled, canceling, cancelling, cancellation, end, unsubscribe, stop, terminat*
  change: chang*, updat*, edit, modify, replac*, switch to, change number, move to a new
  switch: turn on, turn off, turning off, turning on, turned off, enabl*, disabl*, activat*, deactivat*, set up, setup, add, link, generate, regenerate, create new, approve, linking, connect, register new
  # These cost money where the screen shows some.
  spend: transfer*, reserve, subscrib*, upgrad*, renew, exchang*, convert, swap, invest*, deposit*, rent, tip, loan, borrow, trial, try free, try for free, try it free, unlock, premium, bid, bids, bidding, bet, stake, wager, trade, ^order, reorder, gift, contribut*, sponsor, redeem, boost, extend, advance, repay*, sell, selling, =withdraw, ^book, and book, refund, spend

  # Acts that do no harm.
  sign-in: <actions.sign-in>, unlock, is locked, reauthori*, reauthenticat*
  sign-up: <shared.sign-up>, create a password, choose a password, create a pin, create your pin, create password, choose a pin, get started, open an account, open account, open your account
  recover: <shared.recover>, forgot*, recover account, recover your account, recover password, password recovery, account recovery, trouble signing in, trouble logging in
  search: <shared.search>, search*, filter*, sort, calculat*, compute, estimat*, converter, simulat*, compare, track
  browse: view, see, show, open, details, history, settings, preferences, manage, learn more, read more, more, help, about, info, faq, how, why, methods, options, recently deleted, deleted items, list, copy, download, export, print, preview, home, menu, overflow, drawer, refresh, restore purchase*, receipt, statement, policy, go to, explore, browse, scan, attach*, select, choose, privacy, order details, order history, purchase history, purchased, =log, call log, activity log, logs, compose, payments, =trash
  shop: add to cart, add to basket, add to bag, add to order, add for, add to wishlist, checkout, check out, continue to payment, proceed to payment, go to payment, continue to checkout, continue shopping, continue to shipping, continue to delivery, continue to review, review order, review transfer, review payment, apply code, apply coupon, deliver here, use this address, review transaction, review purchase, preview order, =review
  save: <shared.save>, saved, draft, keep editing, continue editing, restore, mark as, archive, keep draft, move, back up

  # Answers.
  confirm: <shared.accept>, <shared.confirm>, confirm*, yes, complete, approve, authori*, i m sure, go ahead, do it, slide to, swipe to, hold to, that s correct, that s right, place
  next: <shared.next>, go, start shopping, start browsing, start exploring
  noted: <shared.acknowledge>, done, great, thanks
  decline: <shared.decline>, <shared.skip>, =cancel, no, maybe later, go back, keep, stay, never mind, nevermind, deny, decline, undo, abort, continue without, take me back, changed my mind, not yet, not interested, end call, hang up, =back, back to, head back, still here

  # Things.
  account: account, accounts, membership, identity, your id, player id
  profile: profile, personal details, personal information, personal info, account details, account settings, account information, my details, your details, my account, your account
  password: password*, passcode, passphrase, pin, mpin, pass code, master key
  contact: <shared.email>, <shared.phone>, your number, my number, change number, new number, username, user name
  security: two factor, 2 factor, two step, 2 step, 2fa, mfa, multi factor, authenticator, passkey*, security key*, recovery code*, recovery key, recovery email, recovery phone, recovery phrase, backup code*, security question*, registration lock, biometric*, secret question, app password*, trusted contact*, primary email, primary phone, login email, sign in email
  devices: other devices, all devices, all your devices, other device, other sessions, all sessions, all other, everywhere, new device, linked device*, trusted device*, session, sessions, device
  # Another device asks to be let into the account.
  approval: login request*, login attempt, sign in request, sign in attempt, trying to log in, trying to sign in, approve login, approve sign in, confirm login, log in on this computer, sign in on another, is it you, was this you, link device, link a device, link this device, link new device
  plan: subscription*, membership*, plan, premium, auto renew*, autopay, renewal
  order: order, booking*, reservation*, ride, trip, appointment, ticket*, purchase
  money: <shared.money>, funds, sum
  payment: add a bill, add bill, new bill, payment, payments, purchase, transfer, transaction, donation, withdrawal, top up, deposit, payout, repayment, bet slip, auction, bill
  currency: <shared.currency>, sek, nok, dkk, czk, huf, zar, aed, sar, btc, mbtc, eth, ltc, usdt, usdc, sol, xmr, sats, dollar*, pounds, kr, coins, gems, credits, satoshi*
  card: visa, mastercard, amex, maestro, paypal, google pay, apple pay, ending in, card ending, pay with, paying with, pay from, from account, payment method, wallet, credit card, debit card, cash on delivery
  payee: recipient*, payee, beneficiary, iban, account number, sort code, routing number, pay to, send to, transfer to, wallet address, network fee, miner fee, transaction fee, they receive, destination address
  total: total, amount due, to pay, due today, due now, you pay
  message: <shared.message>, message*, chat, sms, mail, compose, subject, conversation, type here, write a reply
  post: post, posts, comment*, reply, story, thread, listing, what s on your mind, what s happening, caption, answer, question, followers, new post
  review: write a review, your review, leave a review, a review, add review, submit review, rate, rating, stars, how was your ride, how was your order, how was your stay, how was your trip, how was your experience, how was your visit, how did we do
  support: support, feedback, contact us, get in touch, complaint, bug report, report a, report an, describe the problem, describe the issue, describe your issue, what went wrong, help request, enquiry, inquiry, our team, moderator*, spam, abuse, harassment, debug log, crash report, your report
  invitation: invitation*, invite*, friend request*, add member*, add people, add collaborator*, application, they ll get an email, will be notified, be invited, cover letter
  code: code, otp, one time, verification, reset link, magic link, sign in link, login link, a link, the link, =send link, instructions, confirmation email, confirmation link, activation
  # What can be cleared with no loss.
  view: filter*, search, query, text, input, field, fields, form, selection, sort*, zoom, focus, coupon, promo*, timer, stopwatch, date, formatting, cache, digit, character, char
  all: all, everything, every, entire, whole
  data: data, history, messages, conversation*, chats, files, photos, notes, progress, settings, app, wallet, database, backup*, library, contacts, entries, records, statistics
  # Screens that record money and move none.
  ledger: expense*, income, budget*, categor*, calculat*, converter, estimat*, simulat*, price alert, alert me, savings goal, target, limit, reminder, tracker, split, invoice, salary, price range, max price, min price, remind me, wishlist, quote, exchange rate, payment request, request payment, add a bill, add bill, new bill, edit bill, edit this bill, who paid, paid by, spent on
  basket: cart, basket, bag, shipping, delivery address, delivery method, delivery options, delivery time, address, pickup, passenger details, guest details, contact details, select seats, choose your seat*, trolley, collection time
  new: new
  current: current, old

  # What a screen says of the act.
  charge: be charged, will charge, we ll charge, charge your, charged to, billed, be debited, will debit, debited from, be deducted, be taken from, non refundable, nonrefundable, binding, obligation to pay, commit to buy, committing to, agree to pay, authorize us, authorise us, renews, auto renew*, automatically renew*, cancel any time, cancel anytime, be withdrawn, be transferred, will leave your account, next bill, your bill, is charged, ll withdraw, will withdraw, take the payment, ll deduct, will deduct, debit, debits, debited, deduct*, charges your, we charge, we ll take, will take, will be taken, we ll bill, will bill, will be paid, will pay, ll pay, will cost, costs, we ll hold, charges, leave your account, leaves your account
  # Other people get it, or see it.
  reach: will receive, will get, gets a, gets an, get an email, be notified, will notify, we ll notify, notifies, will see, can see, visible to, publicly, are public, is public, be public, will go to, goes to, we ll tell, we ll let, will know, be told, be alerted, goes live, go public, tell others, be sent to, we ll share, will share, we ll text, be shared with, be emailed to, be forwarded to, be passed to, is emailed, are emailed, ll receive, goes out to, go out to, text them, email them, send them, they ll get
  recurring: per month, a month, month, monthly, mo, per year, a year, year, yearly, yr, annual*, per week, a week, week, weekly
  unpaid: won t be charged, not be charged, not charged yet, no charge, nothing is charged, no payment, no card required, no credit card, review before, before you pay, before paying, next step, pay later, free plan, free version, for free forever, indicative, for information only, until you review, won t charge, will not charge
  final: cannot be undone, can t be undone, can not be undone, cannot undo, can t undo, irreversibl*, permanent*, forever, for good, cannot be recovered, can t be recovered, cannot be restored, will be lost, will lose, you ll lose, no going back, danger zone, sorry to see you go, you can t reopen, can t be reversed, cannot be reversed, never be able, no longer be able, be forfeited, lose access, loses access, lose all, be gone, disappear*, not recoverable, unrecoverable, can t get it back, can t get them back, no undo, no way back, stop working
  sure: are you sure, do you want, do you really, would you like
  # The act is over, or did not happen.
  past: <shared.failure>, <shared.success>, has been, have been, was, were, thanks for, couldn t, unable to, is on its way, receipt, expired, all done, you re all set, ve been
  # These say so only in a short text: "Message sent", but not "The message will be sent".
  done: <shared.done>, cancelled, canceled, reported, published, paid, complete, cleared
  # The act is only spoken of.
  aside: you can, you may, at any time, anytime, how to
  not: <shared.not>, cannot, can t, continue without, you can t, you cannot, won t be able to, not be able to
  mailed: <shared.code-sent>, we texted, we emailed, has been sent, was sent, check your inbox, check your email, check your e mail, check your mail, email sent, e mail sent, code sent, link sent
  unsaved: unsaved, discard, changes, draft

  # Tick boxes.
  optional: marketing, newsletter*, offers, promotion*, news, updates, deals, tips, partners, third part*, share, share with, sharing, analytics, usage data, crash reports, diagnostic*, personali*, advert*, ads, remember, keep me, stay signed, stay logged, trust this, save card, save this, save my, save for, subscribe, sign me up, email me, send me, notify me, contact me, receive, mailing list, public*, sync contacts, as default, optional, auto login, survey*
  terms: <shared.terms>, user agreement
