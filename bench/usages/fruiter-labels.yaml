# Which of Avgust's labels each of FrUITeR's widget labels is a case of, by the definitions in the two vocabularies.
widgets:
  about: about
  account: menu_account
  add: address_add
  add_cart: add_cart
  apply: filter_done, address_save
  back: back
  bookmark: menu_bookmark
  business_account: signup_business
  by_email: signin_tosignin, signup_tosignup
  cart: cart
  category: category
  category_i: cat_1, cat_2
  change_textsize: change_textsize
  city: address_city, address_city_selection
  confirm: cart_remove_confirm, perms_allow
  confirm_email: signup_confirm_email
  confirm_password: signup_confirm_password
  contact: contact
  continue: skip, get_started, bypass, signin_continue, signup_continue
  email: signin_email, signup_email, signin_username_or_email, signin_email_or_phone
  filter: filter
  filter_option: filter_sort, filter_price, filter_rating, filter_color
  forget_pwd: signin_forget_pwd
  help: help
  item_i: item_1
  legal: legal, menu_legal
  menu: menu
  menu_more: menu_more
  menu_settings: menu_settings
  minus: minus
  name: signup_firstname, signup_lastname, signup_username, contact_name
  number: cart_quantity_0
  password: signin_password, signup_password
  personal_account: signup_personal
  phone: address_phone
  quantity: cart_quantity
  remove: cart_remove
  remove_bookmark: remove_bookmark
  save_bookmark: save_bookmark
  search: search
  search_bar: search_bar
  select_all: cart_select_all
  sign_in: sign_in
  sign_up: sign_up
  state: address_state
  state_spinner: address_state_spinner
  street: address_street
  textsize: menu_textsize
  to_address: account_address
  to_home: to_home
  to_search: tosearch
  to_signin_or_signup: home_signin, home_signup, home_signin_or_signup, account_signin, settings_tosignin, signin_tosignup, signup_tosignin
  username: signin_username
  zipcode: address_zip

# The tasks whose usage has another name than theirs.
tasks:
  Cart: remove-cart
