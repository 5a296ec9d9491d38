# What apps call the same thing. Model-written; fields.yaml explains the notation.
# A file of your own, named in `embeddings.thesaurus`, may have any of these sections, and wins over this one.
version: 1

# Words that say nothing of what a widget is for.
ignored: >-
  a, an, the, of, to, for, in, on, at, by, with, and, or, is, are, be, it, its, this, that, your, you, my, our, we, i, s, t,
  please, here, now, then, as, from, into, some, any, tap, click, press, android, com, androidx, id,
  btn, button, buttons, bt, tv, txt, et, edt, edittext, edit text, textview, text view, iv, ib, img, imageview, image view,
  imagebutton, image button, ic, lbl, ll, rl, fl, layout, container, wrapper, holder, fragment, activity, widget, ui, dp, src, root,
  do you, e g, action bar, actionbar, toolbar, ab, mi, m

# Words that say little.
faint: >-
  text, view, field, input, enter, type, edit box, box, check box, bar, icon, label, action, main, dialog, row, cell, tab, nav, navigation, autocomplete, auto complete, default, page, screen,
  frame, panel, header, footer, content, app, open, show, select, choose, set, go, white, black, top, bottom, left, right, use, get

concepts:
  # Acts
  add: add, new, create, plus, fab, floating action, float action, insert, add new, create new, hinzufügen, ajouter, añadir, agregar, adicionar, aggiungi, добавить, 添加, 新建, 追加, 추가
  save: save, store changes, keep, speichern, enregistrer, guardar, salvar, salva, сохранить, 保存, 저장
  submit: submit, ok, okay, done, do, confirm, apply, finish, yes, accept, positive, check, checkmark, check mark, tick
  proceed: next, continue, proceed, forward, get started, start, begin, got it
  dismiss: cancel, close, dismiss, discard, no, no thanks, negative, exit, quit
  skip: skip, not now, later, maybe later, as guest
  back: back, navigate up, go back, previous, prev, return, arrow back, back arrow
  delete: delete, remove, trash, bin, erase, del, löschen, entfernen, supprimer, eliminar, borrar, excluir, elimina, удалить, 删除, 削除, 삭제
  clear: clear, reset, wipe, empty
  edit: edit, modify, change, update, rename, pencil, bearbeiten, modifier, editar, modifica, изменить, 编辑, 編集, 편집
  search: search, find, look up, lookup, query, keyword, magnifier, looking for
  filter: filter, refine, narrow
  sort: sort, order by, arrange, reorder
  share: share, send to
  send: send, post, publish
  compose: compose, write, draft
  reply: reply, respond, answer
  copy: copy, duplicate, clone
  refresh: refresh, reload, sync, synchronize
  undo: undo, revert, restore
  complete: complete, completed, mark done, mark as done, check off, finished
  archive: archive
  upload: upload, import, attach, attachment
  download: download, export, backup, back up, offline
  play: play, resume, listen
  stop: stop, pause
  book: book, reserve, reservation, booking
  renew: renew, renewal, extend
  automatic: auto, automatic, automatically
  calculate: calculate, compute, calc, equals
  enable: enable, turn on, switch on, activate
  disable: disable, turn off, switch off, deactivate
  follow: follow, subscribe
  favourite: favorite, favourite, fav, fave, bookmark, star, heart, like, wishlist, wish list, watchlist, watch list, saved, save for later, read later, reading list
  rate: rate, rating, review
  not: not, do not, don t, never
  repeat: <shared.repeat>

  # Accounts
  sign-in: sign in, signin, log in, login, log, log on, logon, sign on, already have an account, have an account, existing user
  sign-up: sign up, signup, register, registration, create account, create an account, create your account, create new account, create a new account, new account, new user, join, enroll, don t have an account
  sign: sign
  sign-in-with: continue with, connect with
  log-out: log out, logout, log off, sign out, signout
  recover: forgot, forgotten, forget, recover, reset password
  account: account, profile, me, avatar, user, person, my page
  email: <shared.email>, e mail address, mail
  password: <shared.password>, pass
  bio: bio, biography, biographical, about me, about you
  username: <shared.username>
  name: name
  full-name: <shared.full-name>, contact name, recipient
  first-name: <shared.first-name>
  last-name: <shared.last-name>
  phone: <shared.phone>, telephone, tel

  # Places in an app
  menu: menu, drawer, navigation drawer, nav drawer, hamburger, burger, sidebar, side menu, side bar, menü, меню, 菜单, メニュー, 메뉴
  corner: navigation icon
  more: more, more options, overflow, options, dots, ellipsis
  home: home, homepage, home page, dashboard
  settings: settings, setting, preferences, preference, prefs, pref, configuration, configure, config, gear, cog, einstellungen, paramètres, ajustes, configuración, configurações, impostazioni, настройки, 设置, 設定, 설정
  help: help, support, faq, faqs, help center, customer service, customer support, customer care, frequently asked questions
  contact: contact, contact us, get in touch
  feedback: feedback, report a problem, report a bug, suggestion
  about: about, about us, info, information, version
  terms: terms, terms of use, terms of service, terms and conditions, terms conditions, conditions, legal, tos, eula, agreement
  visible: visible, visibility, see
  privacy: privacy, privacy policy, data protection
  notification: notification, notify, alert, push, bell
  history: history, recent
  category: category, section, department, channel, genre, browse, explore, discover, taxonomy, catalog, catalogue, collection
  detail: detail
  list: list, checklist
  folder: folder, directory, dir, notebook
  tag: tag, hashtag
  colour: colour, color, coloured, colored
  theme: theme, appearance, skin, color scheme
  dark: dark, night, dark theme, dark mode, night theme, night mode
  light: light theme, light mode, day mode
  vibrate: vibrate, vibration, haptic, haptic feedback
  font: font, text size, font size, typeface, text scale
  language: language, locale
  sound: sound, audio, volume, ringtone
  picture: picture, photo, image, pic, thumbnail, thumb, gallery
  camera: camera, scan, scanner
  voice: voice, mic, microphone, speak, speech
  map: map, directions, route
  statistics: statistics, stats, chart, graph, report, overview, summary

  # Things
  title: <shared.title>, caption
  note: note, description, described, desc, memo, remark, comment, annotation
  message: message, msg, chat, conversation, sms, inbox
  task: task, todo, to do, chore
  item: item
  entry: entry, record
  reminder: reminder, remind, alarm
  event: event, appointment, meeting
  date: date, day, due, deadline, due date
  time: time, hour, clock
  article: article, story, news
  issue: issue, ticket, bug, defect
  thread: thread, topic, discussion
  member: member, participant, attendee
  repository: repository, repo
  organization: organization, organisation, org
  assign: assign, assignee, assigned
  active: active, enabled
  vehicle: vehicle, car
  plate: plate, licence plate, license plate, number plate
  pet: pet, animal
  temperature: temperature, temp
  newsletter: newsletter, mailing list
  workout: workout, exercise, training
  product: product, goods, listing, merchandise
  cart: cart, bag, basket, trolley, shopping cart, shopping bag, shop cart, warenkorb, panier, carrito, carrinho, carrello, корзина, 购物车, カート, 장바구니
  checkout: checkout, check out, place order
  add-to-cart: add to cart, add to bag, add to basket, add to trolley, add cart, add to shopping cart, add to shopping bag
  buy: buy, buy it, purchase
  pay: pay, payment, billing
  order: order
  deal: deal, offer, sale, discount, promotion, promo, coupon, marketing, promotional
  shipping: shipping, ship, delivery, deliver
  address: address, addr
  street: <shared.street>
  city: city, town
  region: <shared.region>, region
  postal-code: <shared.postal-code>
  place: location, place, destination
  quantity: <shared.quantity>
  amount: amount, amt, sum, money
  value: value
  price: price, cost, fee
  total: total, subtotal, balance, result
  expense: expense, spending, spend, expenditure, outgoing, debit, withdrawal
  income: income, earning, revenue, salary, deposit
  transaction: transaction, transfer
  bill: bill, invoice, receipt
  tip: tip, gratuity
  percent: <shared.percent>
  people: people, guests, split, party
  url: <shared.url>, http, https, www, address bar, location bar, omnibox, omnibar

# Concepts that apps mostly use for one another.
alike:
  - save, submit
  - name, title
  - theme, dark
  - add-to-cart, cart
  - save, favourite
  - add-to-cart, buy
  - item, product
  - item, task
  - item, entry
  - sign, sign-in
  - sign, sign-up
  - amount, price, total
  - expense, bill

# Concepts of which one may stand where another app has the other.
related:
  - add, save
  - add, submit
  - submit, proceed
  - submit, send
  - submit, complete
  - submit, calculate
  - add, compose
  - dismiss, skip
  - dismiss, back
  - delete, clear
  - menu, more, corner
  - back, corner
  - skip, proceed
  - skip, submit
  - add-to-cart, add
  - item, article
  - filter, sort
  - more, settings
  - account, sign-in
  - sign-in, sign-in-with
  - account, username
  - email, username
  - name, full-name, first-name
  - name, last-name
  - name, username
  - name, note
  - title, note
  - category, corner
  - category, menu
  - amount, value
  - income, expense
  - note, message
  - task, entry, reminder
  - help, contact, feedback
  - terms, privacy
  - checkout, buy, pay, order
  - address, street, place
  - address, shipping
  - address, url
  - url, search
  - amount, quantity
  - amount, bill
  - expense, transaction, entry
  - income, transaction
  - date, time
  - date, calendar
  - thread, category
  - theme, light
