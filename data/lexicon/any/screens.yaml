# Words by which a screen is read, whatever its language. What each language calls its fields and buttons is in
# its fields.yaml.
version: 1

# A caption that starts with one of these words or characters, or has one of these parts, does not accept.
negations: don't, don’t, don‘t, donʼt, don´t, don`t, don t, dont, do not, not, no, nicht, ne, não, non, не, لا, tidak, jangan
negativePrefixes: 不, 비
negativeParts: しない, 안 함, 않
# A switch that shows one of these shows its state, and not its name.
switchStates: on, off
# A form with this button is no search, even if it has a search box.
saving: save
# Before the name of a language in a picker.
languagePrefixes: bahasa, 简体, 簡體, 简體, 簡体, 繁体, 繁體
# A text will read differently on another run if it has a number with one of these units, or one of these phrases.
timeUnits: s, m, h, d, w, sec, secs, min, mins, second, seconds, minute, minutes, hour, hours, day, days, week, weeks
timePhrases: ago, just now, good morning, good afternoon, good evening
# These may be the day of the run. The short ones are names of months only beside a number.
calendarNames: january, february, march, april, june, july, august, september, october, november, december, monday, tuesday, wednesday, thursday, friday, saturday, sunday
shortMonths: jan, feb, mar, apr, may, jun, jul, aug, sep, sept, oct, nov, dec
# After the number of a year, a month or a day.
dateMarks: 年, 月, 日, 년, 월, 일

# A word with one of these endings is no noun: "Email used".
participles: ed, ing, ly
# Before the unit in a label: "Weight (in kg)".
beforeUnit: in
# Units in which a weight or a height has another size than in kilograms or centimetres.
pounds: lb, lbs, pound, pounds, 斤
grams: g, gram, grams, г, 克
ounces: oz
stones: st
feet: ft, feet
inches: in, inch, inches
metres: m, м, 米

# These hide inside unrelated words, such as "account", "preview" and "steam", so they are not sought inside an id.
buried: count, state, review, serial, suite, apps, team, sale
# These are sought only at the end of such an id.
buriedEndings: name
# The id of a toolbar's icon may start with one of these, which says nothing of what it does.
iconPrefixes: action, menu, menu_item, btn, button
# Words of the toolkit, which say nothing in the id of a field, in that of a control, and in a name that is compared.
fieldNoise: >-
  m, et, ed, edt, edit, txt, text, tv, til, tiet, tf, atv, actv, input, inp, field, fld, box, view, layout, edittext,
  textfield, textview, textbox, form, fragment, activity, dialog, src, id, auto, complete, bar
# An id that ends with one of these has its screen's name at the end.
screenEndings: activity, fragment, dialog
# Of those, these name a field unless they come first, as Django's "id_" does. So does the first word of each pair.
fieldNouns: id
fieldPairs: bar code
controlNoise: btn, button, action, menu, iv, tv, ib
nameNoise: btn, button, tv, et, iv, txt, text, edit, input, field, view, the, a, an, your, my
# The same in the name of a class, and of a package.
classNoise: activity, fragment, screen, page, ui
packageNoise: com, org, net, io, co, air, github, android, app, apps, mobile, client, free, pro, lite, debug, beta, example

# Parts of the name of an activity that hosts many screens.
hosts: main, home, host, root, container, launch, navigation, flutter, react, compose, web, browser
# Parts of an activity or an id that mark an introduction.
introductions: onboard, intro, welcome, tutorial, walkthrough, wizard, indicator
# Parts of an id or a class that mark a tip laid over a page.
tips: showcase, taptarget, tap_target, coachmark, coach_mark, tooltip
# Parts of the activities in which advertising libraries fill the screen, of an id or a description there, and of a banner's id or class.
advertActivities: >-
  .AdActivity, AudienceNetworkActivity, com.applovin.adview., AdUnitActivity, com.ironsource.sdk., com.vungle., com.mbridge.msdk.,
  com.inmobi.ads., .openadsdk., com.chartboost., com.adcolony., com.mopub., com.startapp., com.qq.e.ads., InterstitialAd, RewardedAd
advertMarks: interstitial close, interstitial_close, interstitial_ad, interstitialAd
bannerMarks: adview, ad_view, banner, ad_container, native_ad, nativead
# The whole id of a cookie banner and of its buttons, in OneTrust, Didomi and Cookiebot.
cookieBanners: banner_layout, onetrust-banner-sdk, didomi-notice, CybotCookiebotDialog
cookieRefusals: btn_reject_cookies, onetrust-reject-all-handler, didomi-notice-disagree-button, CybotCookiebotDialogBodyButtonDecline
cookieAcceptances: btn_accept_cookies, onetrust-accept-btn-handler, didomi-notice-agree-button, CybotCookiebotDialogBodyLevelButtonLevelOptinAllowAll
# Parts of a browser's package, and of the id of its address bar.
browsers: browser, chrome, firefox
addressBars: url, location, address
# Parts of the id of a control for getting around, and words that only look like one.
navigation: tab, nav, menu, drawer, button, filter, header
notNavigation: table
# A button whose caption has only these words opens a menu.
menuOpeners: menu, navigation, drawer, sidebar, more, options, open, toggle, main
# Part of the class name of a search box.
searchClasses: search
# The whole id of an app bar, and of a dialog's positive button.
appBarIds: actionbar, action_bar, appbar, app_bar, toolbar
confirmerIds: button1, confirm_button, ok
# The end of the id of a sheet that lies over its page.
sheetIds: bottomsheet, bottom_sheet
# The start of the id of any button, and a word in that of a floating one.
buttonPrefixes: btn, button
floatingIds: fab, floating
# Web frameworks make up an id from one of these and a number.
generatedIds: mat-input, mui, ember, input, ext-gen
# In a locale's street, these go with the house number.
houseNumberWords: No.
# A control does not submit a form if its id has one of the first, or ends with one of the second.
toggleIds: toggle
iconIds: icon
# The buttons of a stepper, by their caption or by a word of their description or id, and each star of a rating.
raising: +, ＋, increase, plus, more, increment, add one, inc
lowering: −, -, –, －, decrease, minus, less, decrement, remove one, dec
stars: star, stars, stern, sterne, estrella, estrellas, estrela, estrelas, étoile, étoiles, stella, stelle, звезда, звезды, 星
# Beside "date" or "time", in the caption or the id of a control that opens a picker.
picking: pick, picker, change, click, a, the, btn, button, tv, img, image, iv, layout, card, show, open
# The whole caption of the button that makes a chip of a field's text, and what a field says where Enter does.
adding: +, ＋, add, add tag, hinzufügen, añadir, agregar, adicionar, ajouter, aggiungi, добавить, 添加, 追加, 추가
pressEnter: press enter, hit enter, enter to add, press return, enter key
# In the description or the id of the arrow that leaves a screen.
leaving: back, navigate up
# The caption of a button whose answer is a figure, and the words of a complaint about a sum.
calculating: =, calculate, compute, convert, berechnen, calcular, calculer, calcola, рассчитать, 计算, 計算, 계산
summing: add up, adds up, sum, total, summe, suma, sumar, soma, somme, somma, сумма, 合计, 总和, 合計, 합계
# The units of a length of time, and the names of a sum that is a part of the one before it.
hours: h, hr, hrs, hour, hours, stunden, horas, heures, ore, часы, часов, 小时, 時間
months: month, months, monate, meses, mois, mesi, месяцев
years: year, years, yrs, jahre, años, anos, ans, anni, лет
partsOfSum: down payment, deposit, discount, sale price, offer price, advance, trade in, fee, tax, tip
# How Compose's clock describes its hour and its minutes.
hourPart: select hour, for hour
minutePart: select minutes, for minutes
# The label of a row of stars that say nothing themselves.
ratings: rating, rate, score, stars, bewertung, valoración, puntuación, avaliação, valutazione, оценка, 评分, 評価, 평점
