# Models of the 18 usages that Avgust names (Zhao et al., ESEC/FSE 2022), written from general knowledge for no one app.
# A move is made `on` each of some screens, with each of some widgets, and leads `to` one of some screens or else stays.
version: 1
origin: model-written

parts:
  start:
    - { on: 'get_started, signin_or_signup', click: continue, to: home, detour: true }
    - { on: popup, click: 'continue, deny', to: home, detour: true }
    - { on: signin_or_signup, click: 'to_signin_or_signup, by_email', to: sign_in, detour: true }
    - { on: sign_in, edit: 'email, username, password', detour: true }
    - { on: sign_in, click: 'sign_in, continue', to: home, detour: true }
  to-settings:
    - { on: home, click: 'menu, menu_more', to: menu }
    - { on: 'home, menu', click: account, to: account }
    - { on: 'home, menu, account', click: menu_settings, to: setting }
  to-results:
    - { on: 'home, menu, category', click: to_search, to: search }
    - { on: home, click: menu, to: menu }
    - { on: 'home, search', edit: search_bar, to: search }
    - { on: search, enter: search_bar, to: items }
    - { on: search, click: 'search, category_i', needs: search_bar, to: items }
  to-category:
    - { on: home, click: menu, to: menu }
    - { on: 'home, menu', click: category, to: category }
    - { on: 'home, menu, category', click: category_i, to: items }
  to-item:
    - { on: 'home, items', click: item_i, to: item_detail }
  to-forms:
    - { on: 'home, menu, account, setting, get_started', click: to_signin_or_signup, to: signin_or_signup }
    - { on: 'home, menu', click: account, to: signin_or_signup }

usages:
  sign-in:
    summary: Sign in
    also: log in, log on, sign in to my account
    uses: to-forms, to-settings
    moves:
      - { on: 'home, menu, account, setting, sign_up', click: to_signin_or_signup, to: sign_in }
      - { on: signin_or_signup, click: 'to_signin_or_signup, by_email', to: sign_in }
      - { on: sign_in, edit: 'email, username, phone, password' }
      - { on: sign_in, click: 'continue, sign_in' }
      - { on: sign_in, click: 'sign_in, continue', needs: password, to: '*', ends: true }
      - { on: 'get_started, popup', click: continue, to: home, detour: true }
  sign-up:
    summary: Sign up
    also: register, create an account, make a new account
    uses: to-forms, to-settings
    moves:
      - { on: 'home, menu, account, setting, sign_in', click: to_signin_or_signup, to: sign_up }
      - { on: signin_or_signup, click: 'to_signin_or_signup, by_email, personal_account', to: sign_up }
      - { on: sign_up, edit: 'name, email, confirm_email, username, phone, password, confirm_password, multi_form' }
      - { on: sign_up, click: 'continue, sign_up' }
      - { on: sign_up, click: checkbox, needs: password }
      - { on: sign_up_birthday, edit: multi_form }
      - { on: 'sign_up_birthday, gender', click: 'continue, female, male', to: sign_up }
      - { on: sign_up, click: 'sign_up, continue', needs: password, to: '*', ends: true }
      - { on: 'get_started, popup', click: continue, to: home, detour: true }
  search:
    summary: Search
    also: search for something, look something up, run a search
    uses: start, to-results
    moves:
      - { on: search, enter: search_bar, to: items, ends: true }
      - { on: search, click: search, needs: search_bar, to: items, ends: true }
      - { on: items, edit: search_bar, to: search }
  detail:
    summary: Open the details of an item
    also: open a product, open an article, view an item, read a story
    uses: start, to-item, to-results, to-category
    ends-on: item_detail
  category:
    summary: Browse a category
    also: open a category, open a section, browse a department
    uses: start
    moves:
      - { on: home, click: menu, to: menu }
      - { on: home, click: to_search, to: category }
      - { on: 'home, menu', click: category, to: category }
      - { on: 'home, menu, category', click: category_i, to: items, ends: true }
  about:
    summary: Open the about page
    also: see the version of the app, read about the app
    uses: start, to-settings
    moves:
      - { on: 'home, menu, account, setting, help', click: about, to: about }
    ends-on: about
  account:
    summary: Open the account page
    also: open my profile, view my account, manage my account
    uses: start
    moves:
      - { on: home, click: 'menu, menu_more', to: menu }
      - { on: 'home, menu', click: menu_settings, to: setting }
      - { on: 'home, menu, setting', click: account, to: account }
    ends-on: account
  help:
    summary: Open the help page
    also: get help, read the faq, open support
    uses: start, to-settings
    moves:
      - { on: 'home, menu, account, setting, about', click: help, to: help }
    ends-on: help
  menu:
    summary: Open the menu
    also: open the drawer, show the navigation
    uses: start
    moves:
      - { on: home, click: 'menu, menu_more', to: menu }
    ends-on: menu
  contact:
    summary: Open the contact page
    also: contact support, contact us, send feedback
    uses: start, to-settings
    moves:
      - { on: 'home, menu, account, setting, help, about', click: contact, to: contact }
      - { on: 'home, menu, account, setting', click: help, to: help }
      - { on: setting, click: about, to: about }
    ends-on: contact
  terms:
    summary: Open the terms
    also: read the privacy policy, open the legal information, read the terms of use
    uses: start, to-settings
    moves:
      - { on: 'home, menu, account, setting, about, help', click: legal, to: terms }
      - { on: 'menu, account, setting', click: about, to: about }
    ends-on: terms
  add-cart:
    summary: Add an item to the cart
    also: add to cart, put a product in the basket, add to bag
    uses: start, to-item, to-results, to-category
    moves:
      - { on: 'item_detail, items', click: add_cart, to: '*', ends: true }
      # A product that has options opens instead.
      - { on: items, click: add_cart, to: item_detail }
      - { on: item_detail, click: item_option }
      - { on: item_detail, click: buy, to: popup }
      - { on: popup, click: item_option }
      - { on: popup, click: add_cart, to: '*', ends: true }
  remove-cart:
    summary: Remove an item from the cart
    also: remove from cart, delete a product from the basket, empty the cart
    uses: start, to-item, to-results
    moves:
      - { on: 'home, menu, account', click: cart, to: cart }
      # An empty cart has to be filled first.
      - { on: 'items, item_detail', click: add_cart, to: cart }
      - { on: 'items, item_detail', click: cart, needs: add_cart, to: cart }
      - { on: cart, click: to_home, to: home }
      - { on: cart, click: remove, to: cart, ends: true }
      - { on: cart, click: 'remove, minus', to: confirm_remove }
      - { on: cart, click: 'edit, select_all' }
      - { on: cart, click: quantity, to: quantity }
      - { on: quantity, click: number, to: confirm_remove }
      - { on: confirm_remove, click: confirm, to: cart, ends: true }
  address:
    summary: Add an address
    also: add a shipping address, save a new address, add a delivery address
    uses: start, to-settings
    moves:
      - { on: 'menu, account, setting, profile_edit', click: to_address, to: address_add }
      - { on: address_add, click: add, to: address_edit }
      - { on: address_edit, edit: 'name, street, city, state, zipcode, country, phone' }
      - { on: address_edit, click: state_spinner, to: state_spinner }
      - { on: address_edit, click: city, to: city_spinner }
      - { on: state_spinner, click: state, to: address_edit }
      - { on: city_spinner, click: city, to: address_edit }
      - { on: address_edit, click: apply }
      - { on: address_edit, click: apply, needs: street, to: address_add, ends: true }
  filter:
    summary: Filter the results
    also: sort the results, refine a search, filter products
    uses: start, to-results, to-category
    moves:
      - { on: items, click: filter, to: filter }
      - { on: filter, click: filter_option }
      - { on: filter, click: filter_option, to: items, ends: true }
      - { on: filter, click: apply, needs: filter_option, to: items, ends: true }
  add-bookmark:
    summary: Bookmark an item
    also: add a bookmark, save an article, add to favorites, add to the wish list
    uses: start, to-item, to-results, to-category
    moves:
      - { on: 'item_detail, items', click: save_bookmark, to: '*', ends: true }
      - { on: item_detail, click: menu_more }
  remove-bookmark:
    summary: Remove a bookmark
    also: remove a saved article, remove from favorites, remove from the wish list
    uses: start, to-settings, to-item, to-results
    moves:
      - { on: 'home, menu, account, setting', click: bookmark, to: bookmark }
      - { on: bookmark, click: item_i, to: item_detail }
      - { on: bookmark, click: edit }
      - { on: 'bookmark, item_detail', click: remove_bookmark, to: '*', ends: true }
      - { on: bookmark, click: remove, to: '*', ends: true }
      # With nothing saved, an item has to be saved first.
      - { on: item_detail, click: save_bookmark }
      - { on: 'item_detail, items', click: back, needs: save_bookmark, to: home }
      - { on: bookmark, click: 'remove_bookmark, remove', to: confirm_remove }
      # Many apps have one button for saving and for undoing that.
      - { on: item_detail, click: save_bookmark, needs: bookmark, to: '*', ends: true }
      - { on: confirm_remove, click: confirm, to: bookmark, ends: true }
  text-size:
    summary: Change the text size
    also: change the font size, make the text larger, make the text smaller
    uses: start, to-settings, to-item
    moves:
      - { on: 'menu, setting, item_detail', click: textsize, to: text_size }
      - { on: item_detail, click: menu_more, to: menu }
      - { on: 'text_size, setting', click: change_textsize, to: '*', ends: true }
