# What English screens call things. Every file of the lexicon is model-written, and uses this notation:
#
#   zip code, postcode     Whole words. Case, accents and punctuation are ignored, and the longest match wins.
#   <actions.sign-in>      All phrases of that list in the language's fields.yaml.
#   stem*, *end, *part*    Any word that starts so, ends so, or holds this part. It needs at least three letters.
#   =sell, ^post, $end     Only as the whole text, at its start, or at its end.
#   ~code                  A weak name of a field, which yields to any other phrase and gives low confidence.
#
# The folder `any` and the files that only English has use just the first two. In Chinese, Japanese and Korean each
# character counts as a word. `head` says whether the main noun of "company phone" comes `first` or `last`, `letters`
# lists those that give the language away, and `accents: matter` is for languages whose accents tell words apart.
version: 1
name: English
locale: en-US
script: Latin
head: last

# Frequent words that tell this language from the others, and mean nothing for a field's kind.
common: the, per, your, you, and, to, of, for, with, in, is, or, this, my, by, an, on, at, it, not, are, be, we, our, from, all, more, home, settings, menu, back, close, help, open, options, here

# Phrases that several lists have, here or in the files beside this one. A list includes them as <shared.KEY>.
shared:
  sign-up: sign up, signup, register, registration, create account, create an account, create your account, create new account, create my account, new account
  pay: pay, buy, place order, place your order, place my order, order now, donate, withdraw, top up, send money, send payment, start free trial, start trial, make payment, make a payment
  recover: reset password, reset your password, reset my password, password reset, lost password, lost your password, reset link
  search: find, look up, show results
  skip: skip, not now, later, no thanks
  decline: close, navigate up, previous, dismiss
  next: next, continue, get started, let s go
  confirm: ok, okay, submit, done, finish, verify, proceed, activate, start
  save: save, add, create, apply, update, set, rename
  acknowledge: ok, okay, got it, understood, dismiss, try again, retry
  accept: accept, agree, i understand
  filler: the, a, an, these, of, in, is, are, be
  enter: enter, select, choose, pick, please, provide
  success: success*, thank you, completed, placed, received, confirmed
  done: sent, saved, deleted, removed, updated, changed, submitted, booked
  failure: failed, error, could not, declined
  phone: phone, phone number, mobile number, mobile
  email: email, e mail, email address
  currency: usd, eur, gbp, chf, jpy, cny, inr, brl, rub, aud, cad, mxn, euro, euros, rs
  money: money, amount, balance, principal
  example: e g, eg, ex, example, for example, such as
  code-sent: we sent, we ve sent, we have sent, sent to, sent you
  not: not, don t, never, won t, doesn t
  minimum: min, minimum, lowest, at least
  maximum: max, maximum, highest, at most, up to
  terms: terms, conditions, eula, license agreement
  message: say something, write something, ask anything
  username: username, user name, user id, userid, login name, nickname, screen name
  first-name: first name, firstname, given name, forename, fname
  last-name: last name, lastname, surname, family name, lname
  full-name: full name, fullname, display name
  postal-code: zip, zip code, zipcode, postal code, postcode, post code, postal
  street: street, street address, address line
  region: province, county, state
  quantity: quantity, qty, how many, number of, count
  percent: percent, percentage, pct
  url: url, uri, website, web address, link
  title: title, subject, headline, heading
  password: password, passwd, passphrase, pwd
  repeat: confirmation, repeat, again, retype, re type, reenter, re enter, verify

fields:
  email: <shared.email>, emails, e mail address, mail address, email id, mail id, gmail, emailaddress, ~mail, ~cc, ~bcc, reply to, reply to address, xmpp address, jabber id, jid, sender address
  password: <shared.password>, passwords, pass word, pass phrase, psw, pswd, pw, ~pass, ~secret
  username: <shared.username>, login id, uname, nick name, nick, gamertag, apple id, member id, sign in name, ~handle, ~user, ~login, ~account, ~alias, ~identifier
  full-name: <shared.full-name>, your name, real name, legal name, first and last name, first last name, name and surname, complete name, ~author, ~contact, ~recipient, ~payee, ~beneficiary
  full-name/cardholder: cardholder, card holder, cardholder name, card holder name, name on card, name on the card, card name, cc name, account holder, holder name
  first-name: <shared.first-name>, given names, christian name, preferred name
  first-name/middle: middle name, middlename, middle initial, mname
  last-name: <shared.last-name>, maiden name
  phone: <shared.phone>, phone no, phonenumber, telephone, telephone number, mobile no, mobile phone, cell number, cellphone, cell phone, contact number, contact no, recipient number, recipient s number, whatsapp number, fax, msisdn, tel, ~cell, ~mob, ~whatsapp, dialpad, ~dial, ~digits
  phone/country-code: country code, countrycode, calling code, dial code, dialing code, dialling code, phone code, phone prefix
  phone/area-code: area code
  otp: otp, totp, one time code, one time password, one time passcode, verification code, verify code, confirmation code, sms code, auth code, authentication code, authenticator code, login code, digit code, 2fa, two factor, mfa, vcode, ~sms, ~verification
  pin: pin, pin number, pin code, mpin, passcode, pass code, ~pincode
  birth-date: birthday, birth date, birthdate, date of birth, dob, bday, born, birth
  date: date, dates, deadline, due date, expiry date, expiration date, ~due, ~check in, ~check out, ~when, ~anniversary
  date/day: ~day, dd
  date/month: ~month
  date/year: year, yyyy
  time: time, time of day, ~clock
  time/hour: ~hour, hh
  time/minute: ~minute
  age: age, how old
  street: <shared.street>, street name, address line 1, address 1, line 1, company address, business address, office address, shipping address, delivery address, billing address, home address, mailing address, postal address, ~address, ~addr, ~road
  street/line-2: address line 2, address 2, line 2, second line of address, address line 3, line 3, apartment, apt, suite, ~flat, ~building, ~floor, ~landmark
  street/house-number: house number, house no, street number, building number, door number
  city: city, town, suburb, locality, municipality, village, hometown
  region: <shared.region>, territory, prefecture, ~region, ~district
  postal-code: <shared.postal-code>, eircode
  country: country, nationality, citizenship
  place: location, destination, where to, where from, where are you going, pickup, pick up, drop off, dropoff, starting point, station, venue, neighborhood, neighbourhood, place of birth, birthplace, leaving from, going to, ~origin, ~departure, ~arrival, ~place, ~where, ~near, ~area
  place/airport: airport, iata, flying from, flying to
  coordinate: coordinates, coordinate, gps, lat long, lat lng
  coordinate/latitude: latitude, lat
  coordinate/longitude: longitude, lng, lon
  card-number: card number, card no, card num, cardnumber, credit card, debit card, credit card number, cc number, cc num, ~card
  card-expiry: card expiry, card expiration, cc exp, exp date, valid thru, valid through, expiry, expiration, ~expires, ~exp
  card-expiry/month: expiry month, expiration month, exp month
  card-expiry/year: expiry year, expiration year, exp year
  card-cvc: cvc, cvv, cvv2, cvc2, csc, cvn, card code, card security code, card verification, card verification code, ~security code
  amount: <shared.money>, amt, price, cost, salary, income, budget, subtotal, fee, fees, wage, wages, rent, revenue, how much, down payment, donation, fare, ~bill, ~total, ~sum, ~payment, ~pay, ~paid, ~deposit, ~loan, ~credit, ~cash, ~expense, ~expenses, ~tip, ~tax, ~savings, ~charge, ~debt
  percent: <shared.percent>, interest rate, tax rate, vat rate, apr, ~rate, ~interest, ~discount, ~vat, ~opacity
  quantity: <shared.quantity>, no of, num of, servings, portions, reps, repetitions, ~ways, ~people, ~persons, ~guests, ~adults, ~children, ~passengers, ~travelers, ~travellers, ~rooms, ~items, ~units, ~copies, ~sets, ~stock, ~split, ~seats, ~tickets, ~pieces, times per, times a, how often, ~pages, ~doors, ~bedrooms, ~bathrooms, ~floors, ~nights, ~players
  weight: weight, body mass, ~mass
  height: height, how tall
  number: ext, phone extension, baud, baud rate, integer, decimal, numeric, score, points, calories, kcal, ~number, ~numbers, ~num, ~nr, ~value, ~size, ~width, ~length, ~depth, ~limit, ~threshold, ~level, ~speed, ~volume, ~capacity, ~priority, ~index, ~frequency, ~steps, ~minimum, ~maximum, ~min, ~max, ~quota, ~offset, ~factor, ~pressure, ~pulse, ~dose, ~dosage, ~protein, ~carbs, ~fat, ~voltage, ~scale, ~ratio, ~multiplier, ~coefficient, ~precision, ~decimals, ~margin, ~padding, ~angle, ~bitrate, ~bandwidth, ~brightness, ~quality, ~resolution, ~rank, ~target, ~streak, ~streaks, ~retries, ~attempts, ~measurement, ~concentration, ~sugar, ~sodium, ~fiber, ~fibre, ~carbohydrates, ~energy, ~power, ~diameter, ~circumference, ~waist, ~chest, ~hips, ~increment, ~conversion, ~xp, ~every, mtu, bmi, heart rate, blood pressure, systolic, diastolic, glucose, blood sugar, cholesterol, body fat, exchange rate, conversion rate, font size, page number
  number/account: account number, account no, acct number, acct no, routing number, sort code, bank account, account id
  number/duration: duration, timeout, interval, delay, seconds, minutes, hours, ~days, ~weeks, ~months, ~years, ~period, ~tenure, milliseconds, ~cooldown
  number/distance: distance, mileage, odometer, radius, altitude, elevation
  number/temperature: temperature, celsius, fahrenheit
  number/rating: rating, ~stars
  url: <shared.url>, web site, web page, webpage, homepage, endpoint, hyperlink, server url, feed address, ~site, ~rss, ~webhook, repository url, ~repository
  host: host, hostname, host name, server address, server name, proxy, gateway, dns, ~server, ~broker, ~instance, ~smtp, ~imap
  host/ip: ip, ip address, ipv4, server ip, ipv
  host/domain: domain, domain name
  port: port, port number
  organization: company, company name, organization, organisation, organization name, organisation name, employer, business name, institution, university, school, school name, college, bank name, store name, shop name, ~business, ~org, ~bank, ~department, ~lab, ~laboratory, ~hospital, ~clinic, ~agency, ~firm, ~club, ~restaurant, ~merchant, ~vendor, ~supplier, ~brand, ~manufacturer, ~publisher, ~workplace
  job-title: job title, occupation, profession, designation, ~position, ~role, ~job
  code: serial number, serial, tracking number, order number, order id, invoice number, reference number, booking reference, ticket number, flight number, policy number, membership number, customer number, student number, student id, employee id, meeting id, room code, access code, activation code, pairing code, license key, licence key, product key, sku, imei, pnr, ~code, ~id, ~reference, ~ref, ~key, wallet address, bitcoin address, contract address, btc address, eth address, transaction id, device id, recovery code, backup code, ~checksum, ~hash, ~fingerprint
  code/iban: iban
  code/bic: bic, swift, swift code
  code/isbn: isbn
  code/barcode: barcode, bar code, ean, upc, gtin
  code/promo: promo, promo code, promocode, promotion code, promotional code, coupon, coupon code, voucher, voucher code, discount code, gift card, gift card number, gift code, referral, referral code, invite code, invitation code, redeem code
  code/plate: license plate, licence plate, number plate, plate number, vehicle number, vehicle registration, ~plate
  code/vin: vin, vehicle identification number, chassis number
  code/tax-id: tax id, tax number, vat number, vat id, ssn, social security, social security number, gstin, ~tin, ~ein
  code/document: passport, passport number, id number, identity number, identification number, national id, id card, id card number, license number, licence number, driver s license, driving licence, document number
  code/captcha: captcha, characters you see, text you see, characters shown, image code, text from the image, text in the image, text in the picture, code from the image, code in the image
  code/token: token, api key, api token, access token, access key, secret key, client secret, private key, auth token, public key, preshared key, pre shared key, shared secret, consumer key, consumer secret, api secret, app secret, client id, app id, app key, encryption key, ssh key, recovery key
  code/mac: mac address, bssid
  code/uuid: uuid, guid
  code/currency: currency, currency code
  search: search, omnibox, location bar, address bar, searchbar, searchbox, searchview, searchform, search term, keyword, keywords, query, look up, lookup, looking for, ~find, ~filter, ~explore, ~discover, ~q, to filter
  title: <shared.title>, ssid, rename, ~label, ~caption, ~topic, ~task, ~todo, ~to do, ~item, ~event, ~reminder, ~playlist, ~folder, ~album, ~list, ~category, ~project, ~group, ~habit, ~goal, ~product, ~notebook, ~deck, ~ingredient, ~summary, new item, add item, add an item, item description, what needs to be done, checklist entry, ~checklist, ~forum, ~channel, ~room, ~poll, ~choice, ~option, ~collection, ~bookmark
  title/file: file name, filename, save as
  title/slug: slug, permalink, subdomain, repository name, repo name, short name
  title/tag: tag, tags, hashtag, hashtags
  message: <shared.message>, message, msg, comment, comments, description, desc, note, notes, feedback, review, reply, remark, remarks, memo, bio, biography, about me, about you, about yourself, instructions, suggestion, suggestions, tell us, on your mind, what s happening, type something, ask me anything, tweet, ~text message, ~body, ~content, ~details, ~about, ~reason, ~question, ~chat, ~post, ~compose, ~composer, ~write, ~describe, ~ask, ~status, ~story, ~thoughts, ~signature, ~prompt, ~problem, ~issue, ~enquiry, ~inquiry, ~entry, ~purpose, ~additional information, compose email, compose mail, ~text, ~editor, ~response, ~ingredients, ~explanation, ~observations, ~symptoms, ~diagnosis, ~complaint, ~experience, ~footer, how did you, how was your, how can we
  other: expression, formula, equation, regex, regular expression, source code, file extension, ~extension, ~command, ~script, ~characters, ~letters, ~word, ~unit, user agent, ~flags, ~arguments, ~parameters, ~separator, ~delimiter, ~char, ~symbol, ~pattern, ~format, ~template, ~version
  other/colour: color, colour, hex color, color code, colour code
  other/path: path, file path, directory, ~dir, directory location, folder location, file location, key location, storage location, save location, download location
  other/gender: gender, sex
  other/language: language
  other/answer: security answer, secret answer, answer, password hint
  other/honorific: salutation, honorific, name prefix

# Words that qualify a field without naming its kind.
cues:
  # A name of something unsaid: a person's or a thing's.
  name: name, names
  person: your, users, user s, contact, customer, client, patient, student, employee, passenger, guest, traveler, traveller, member, owner, driver, person, personal, people, friend, baby, child, kid, parent, father, mother, spouse, recipient, receiver, sender, author, payee, beneficiary, applicant, participant, player, doctor, teacher, birthday, who, call you, job application
  confirm: <shared.repeat>, confirm, confirmed, verification
  current: current, old, existing, previous
  new: new, create, choose, set
  # The two ends of a route, a period or a range.
  from: from, origin, departure, depart, departing, leaving, pickup, pick up, source, start, starting, begin, check in, checkin, since
  to: to, destination, arrival, arrive, return, returning, drop off, dropoff, end, ending, finish, until, check out, checkout, due, deadline, expiry, expiration, expires
  minimum: <shared.minimum>, lower
  maximum: <shared.maximum>, upper
  optional: optional, if any, not required, if applicable
  required: required, mandatory
  # Text in a field that asks for a value, and so is not one.
  prompt: <shared.enter>, type, input, add, write, insert, tap, your, here, paste, what, where
  example: <shared.example>, like, format
  # A box in which the app shows what it worked out.
  output: result, results, output
  drop-down: select, choose, dropdown, drop down, expand
  # Between the alternatives that one field takes: "E-mail or phone".
  or: or
  travel: flight, flights, train, trains, bus, trip, travel, route, journey, ride, directions, ticket, tickets, one way, round trip, airline, airlines, taxi
  consent: <shared.terms>, privacy, policy, agree, accept, consent, cookie, cookies, gdpr, disclaimer, i confirm, i understand, i acknowledge, i certify, i have read, i am over, i am at least, i am 18, permission, not a robot
  # A form that asks for an existing account's address.
  recover: <shared.recover>, forgot, forgotten, recover, recovery, get new password, send new password
  # A screen that waits for a code that was sent.
  code-sent: <shared.code-sent>, resend, didn t receive, did not receive, verify your, verification, digit code, authenticator
  # A screen about the app's looks, where a colour is a code.
  design: theme, hex, rgb, argb, background, foreground, font, palette, accent, appearance, swatch, tint, color code, colour code, text color, text colour
  # A form about a wallet, whose address is no street, and one about a thing, whose height is no person's.
  wallet: wallet, bitcoin, btc, ethereum, eth, crypto, coin, coins, blockchain, lightning, usdt, satoshi, sats, network fee, payment channel, withdraw, withdrawal
  thing: width, depth, length, dimensions, image, picture, photo, video, viewport, canvas, window, screen size, resolution, parcel, package, product, vehicle, px, pixels
  # Before a person's name, this asks for Ms or Mr.
  honorific: title
  # After another name, these make it a number or plain text: "Password length", "Date format".
  measure: length, size, limit, threshold, level, width, height, depth, index, frequency, timeout, quality
  notation: format, pattern, template, prefix, suffix, separator, regex

# Captions of controls and screens.
actions:
  sign-in: sign in, signin, log in, login, log on, logon, sign on, welcome back
  sign-up: <shared.sign-up>, join, join now, enroll, become a member
  search: <shared.search>, search, lookup
  send: send, post, reply, comment, publish, tweet
  submit: <shared.save>, <shared.confirm>, confirm, continue, next, go, calculate, compute, convert, connect, subscribe, redeem, generate, get started, book, change, reset password, request, check, insert, unlock, enter, validate, transfer, import, pay, place order, checkout, invite, run
  # Never what submits a form.
  dismiss: <shared.decline>, <shared.skip>, cancel, back, discard, clear, reset, delete, remove, go back
  # Leads elsewhere although it may sound like a submit.
  detour: forgot, forgotten, trouble, help, resend, with google, with facebook, with apple, with twitter, with microsoft, with github, with linkedin, already have, don t have, as guest, as a guest, terms, privacy, learn more, show password, hide password, voice, instead, advanced, preview, save for later, more fields

# Buttons that get past a permission, consent or onboarding screen, or close a message.
passages:
  accept: <shared.accept>, accept all, i accept, i agree, agree and continue, allow, allow all, consent, while using the app, only this time
  skip: <shared.skip>, maybe later, no thank you, remind me later
  proceed: <shared.next>, let s start, let s begin, start, begin, got it, done, finish
  acknowledge: <shared.acknowledge>, close, go back, back

# Functions that goals name in any language. What is risky is read from risks.yaml.
functions:
  log-out: log out, logout, log off, sign out, signout, sign off, switch account
  delete-account: delete account, delete my account, delete your account, delete this account, delete the account, close account, close my account, close your account, remove account, remove my account, deactivate, account deletion, confirm deletion, delete profile, delete my profile, erase all, factory reset, delete all data, permanently delete
  pay: <shared.pay>, purchase, confirm order, complete order, submit order, confirm payment, submit payment, complete payment, transfer
  call: call, dial, video call, emergency

# Units that may stand beside a field or close its label.
units:
  weight: kg, kgs, kilogram, kilograms, lb, lbs, pounds, g, grams, oz, st
  height: cm, ft, feet, inch, inches
  amount: <shared.currency>, rmb, idr, krw, rp, dollar, dollars
  percent: percent
  number/duration: sec, secs, seconds, ms, mins, minutes, hrs, hours, days, weeks, months, years
  number/distance: km, mi, miles, meters, metres, m
  number: ml, kcal, cal, px, dp, kb, mb, gb, bpm, mmhg, kwh, mph, hz, mm, liters, litres
  quantity: pcs, pieces

# QTypist's five glossaries, matched against the names of the app and its activity.
glossaries:
  identity: login, log in, sign in, signin, sign up, signup, register, registration, account, auth, authentication, profile, user, password, contact, onboarding, verify, member
  geography: map, maps, address, location, city, travel, flight, train, route, trip, navigation, weather, shipping, delivery, place, hotel, taxi
  numeric: calculator, calc, convert, converter, money, wallet, budget, expense, bank, loan, pay, payment, tip, weight, health, fitness, timer, price, bill
  query: search, find, query, browse, browser, explore, discover, filter, dictionary, lookup, launcher
  comment: comment, review, feedback, note, notes, message, chat, post, compose, editor, diary, todo, task, mail, report

# What an app is about: words that give it away, and things that one would search for in it.
topics:
  food: { signs: 'food, drink, recipe, recipes, restaurant, restaurants, dish, dishes, cook, cooking, meal, meals, cuisine, eat, eats, dining, nutrition, ingredient, ingredients', queries: 'pizza, pasta, salad, burger, chicken' }
  grocery: { signs: 'grocery, groceries, supermarket, pantry', queries: 'milk, bread, apples, coffee' }
  shopping: { signs: 'shop, shopping, store, cart, basket, product, products, deals, brands, fashion, sale, marketplace, wishlist', queries: 'shoes, jacket, backpack, watch' }
  music: { signs: 'music, audio, song, songs, artist, artists, album, albums, playlist, playlists, radio, lyrics', queries: 'jazz, love, piano, rock' }
  video: { signs: 'movie, movies, film, films, video, videos, tv, cinema, series, anime, entertainment', queries: 'comedy, star, nature, adventure' }
  books: { signs: 'books, ebook, ebooks, novel, novels, authors, comics, manga, reader', queries: 'Sherlock Holmes, history, poetry' }
  news: { signs: 'news, magazine, magazines, article, articles, headlines, stories, podcast, podcasts', queries: 'climate, economy, science, football' }
  places: { signs: 'travel, map, maps, navigation, hotel, hotels, flight, flights, weather, forecast, city, cities, places, destination, destinations, transit, real estate', queries: 'London, New York, Paris, Chicago' }
  sport: { signs: 'sport, sports, team, teams, league, leagues, football, soccer, scores', queries: 'football, tennis, United' }
  fitness: { signs: 'fitness, workout, workouts, exercise, exercises, gym', queries: 'running, yoga, squat' }
  health: { signs: 'medical, medicine, medicines, medication, pharmacy, doctor, doctors, symptom, symptoms, drug, drugs', queries: 'aspirin, headache, vitamin' }
  finance: { signs: 'finance, stock, stocks, crypto, coin, coins, invest, ticker, trading, currencies', queries: 'gold, bitcoin, euro' }
  jobs: { signs: 'job, jobs, career, careers, hiring, vacancies', queries: 'engineer, nurse, designer' }
  cars: { signs: 'car, cars, vehicle, vehicles, motors', queries: 'Toyota, Ford, Honda' }
  words: { signs: 'dictionary, translate, translator, thesaurus, vocabulary, education, wiki, encyclopedia', queries: 'water, house, light' }
  apps: { signs: 'apps, launcher', queries: 'Settings, Clock, Camera' }
  settings: { signs: 'settings, preferences', queries: 'display, sound, battery' }
  people: { signs: 'contacts, friends, people, users, members, social, dating', queries: 'Anna, David, Maria' }
  photos: { signs: 'photo, photos, photography, wallpaper, wallpapers, gallery, images, gif, gifs', queries: 'sunset, mountain, cat' }
  general: { signs: '', queries: 'weather, music, coffee, travel' }

# Harmless text to type.
samples:
  title: [Weekend plans, Grocery list, Team meeting, Summer trip, Reading list, Garden ideas]
  message:
    - Thanks, everything worked as I expected.
    - Remember to bring the notes from last week.
    - This looks good to me, and I would like to know more.
  word: [garden, travel, family, summer, reading]
  job-title: [Engineer, Teacher, Designer, Accountant]
  organization: [Example Works, Example Trading, Example Studio]
  gender: [Female, Male]
  language: [English]
  colour: [Blue, Green, Black]
  honorific: [Ms, Mr, Dr]
