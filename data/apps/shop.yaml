# Onboarding, a permission and a consent dialog stand before a sign-up form whose password rule is not shown beforehand.
version: 1
package: com.example.shop
name: Larkspur
splash: .SplashActivity
otherLaunchers: [leakcanary.internal.activity.LeakLauncherActivity]
screens:
  welcome:
    window: pager
    activity: .OnboardingActivity
    skip: { when: onboarded, to: sign-up }
    next: { go: delivery }
    widgets:
      - { type: image, id: illustration }
      - { type: text, id: headline, text: Welcome to Larkspur }
      - { type: text, text: 'Clothes, books and things for the home, from makers we know by name.' }
      - { type: button, id: next, text: Next, go: delivery }
      - { type: button, id: skip, text: Skip, go: notifications, clearHistory: true }

  delivery:
    window: pager
    activity: .OnboardingActivity
    next: { go: notifications, clearHistory: true }
    widgets:
      - { type: image, id: illustration }
      - { type: text, id: headline, text: At your door in two days }
      - { type: text, text: Follow every parcel from the workshop to your street. }
      - { type: button, id: get_started, text: Get started, go: notifications, clearHistory: true }

  notifications:
    window: permission
    title: Allow Larkspur to send you notifications?
    next: { go: consent }

  consent:
    title: We value your privacy
    widgets:
      - type: text
        text: We use cookies and similar technologies to remember your cart and to measure how the app is used. You can change your choice at any time.
      - { type: button, id: accept_all, text: Accept all, set: { onboarded: yes }, go: sign-up, clearHistory: true }
      - { type: button, id: reject_all, text: Reject all, set: { onboarded: yes }, go: sign-up, clearHistory: true }

  sign-up:
    title: Create your account
    skip: { when: account, to: home }
    widgets:
      - type: field
        id: full_name
        label: Full name
        inputType: name
        rules: [{ required: true, message: Enter your name }]
      - type: field
        id: email
        label: Email
        inputType: email
        rules:
          - { required: true, message: Enter your email address }
          - { pattern: '[^@\s]+@[^@\s]+\.\p{L}{2,}', message: Enter a valid email address }
      - type: field
        id: username
        label: Username
        rules:
          - { required: true, message: Choose a username }
          - { pattern: '.{3,30}', message: Username must be between 3 and 30 characters }
          - { notPattern: '\s', message: Username cannot contain spaces }
      - type: field
        id: password
        label: Password
        password: true
        rules:
          - { required: true, message: Choose a password }
          - { pattern: '.{14,}', message: Password must be at least 14 characters }
          - { pattern: '.*\d.*', message: Password must contain a number }
      - type: field
        id: confirm_password
        label: Confirm password
        password: true
        rules: [{ equals: password, message: Passwords do not match }]
      - type: checkbox
        id: terms
        label: I agree to the Terms of Service
        rules: [{ required: true, message: You must accept the terms to continue }]
      - type: button
        id: create_account
        text: Create account
        submit: true
        signUp: { user: email, password: password, message: This email address is already registered }
        go: home
        clearHistory: true
      - { type: button, id: sign_in_link, text: Already have an account? Sign in, go: sign-in }

  sign-in:
    title: Sign in
    errors: banner
    show: first
    widgets:
      - type: field
        id: email
        label: Email
        inputType: email
        rules: [{ required: true, message: Enter your email address }]
      - type: field
        id: password
        label: Password
        password: true
        enter: submit
        rules: [{ required: true, message: Enter your password }]
      - type: button
        id: sign_in
        text: Sign in
        submit: true
        signIn: { user: email, password: password, message: Incorrect email or password }
        go: home
        clearHistory: true
      - { type: button, id: sign_up_link, text: New here? Create an account, go: sign-up }

  home:
    title: Larkspur
    loading: 1
    widgets:
      - { type: text, id: greeting, text: 'Hello, {full_name}' }
      - { type: button, id: open_search, text: Search, go: search }
      - { type: button, id: open_cart, text: Cart, go: cart }
      - { type: button, id: open_account, text: Account, go: account }
      - { type: text, text: New this week }
      - type: list
        id: featured
        items: [Canvas backpack, Stoneware coffee mug, Trail running shoes]
        open: { go: product }

  search:
    title: Search
    next: { go: results }
    widgets:
      - type: field
        id: query
        label: Search products
        enter: submit
        rules: [{ required: true, message: Enter something to search for }]

  results:
    title: Results for “{query}”
    loading: 1
    widgets:
      - type: list
        id: results
        filter: query
        empty: Nothing matches “{query}”. Try a shorter word.
        open: { go: product }
        items:
          - Canvas backpack
          - Leather shoulder bag
          - Trail running shoes
          - Suede walking shoes
          - Waxed cotton jacket
          - Linen shirt
          - Organic cotton t-shirt
          - Summer dress
          - Wireless headphones
          - Cork phone case
          - Felt laptop sleeve
          - Field watch
          - Stoneware coffee mug
          - Steel water bottle
          - Brass desk lamp
          - Book of bread recipes

  product:
    title: '{item}'
    widgets:
      - { type: image, id: photo, description: Product photo }
      - { type: text, id: price, text: $24.00 }
      - type: field
        id: quantity
        label: Quantity
        labelAs: caption
        inputType: number
        maxLength: 2
        rules:
          - { required: true, message: Enter a quantity }
          - { min: 1, max: 5, message: Quantity must be between 1 and 5 }
      - type: button
        id: add_to_cart
        text: Add to cart
        submit: true
        add: { to: cart, text: '{quantity} × {item}' }
        toast: Added to your cart
        go: cart

  cart:
    title: Your cart
    widgets:
      - { type: list, id: cart_items, from: cart, remove: Remove, empty: Your cart is empty. }
      - { type: button, id: checkout, text: Go to checkout, when: cart, go: checkout }
      - { type: button, id: keep_shopping, text: Keep shopping, go: home, clearHistory: true }

  checkout:
    title: Checkout
    widgets:
      - { type: text, text: Delivery address }
      - type: field
        id: recipient
        label: Full name
        labelAs: caption
        inputType: name
        rules: [{ required: true, message: Enter the name of the recipient }]
      - type: field
        id: street
        label: Street address
        labelAs: caption
        inputType: address
        rules: [{ required: true, message: Enter a street address }]
      - { type: field, id: apartment, label: Apartment or suite (optional), labelAs: caption }
      - { type: field, id: city, label: City, labelAs: caption, rules: [{ required: true, message: Enter a city }] }
      - type: field
        id: postal_code
        label: Postal code
        labelAs: caption
        maxLength: 10
        rules: [{ required: true, pattern: '[A-Za-z\d -]{4,}', message: Enter a valid postal code }]
      - type: dropdown
        id: country
        label: Country
        prompt: Select a country
        options: [Australia, Brazil, Canada, France, Germany, India, Japan, Spain, United Kingdom, United States]
        rules: [{ required: true, message: Select a country }]
      - type: field
        id: phone
        label: Phone number
        labelAs: caption
        helper: Only for questions about this delivery
        inputType: phone
        rules: [{ required: true, pattern: '\+?[\d ().-]{7,20}', message: Enter a valid phone number }]
      - type: radio
        id: shipping
        label: Shipping
        options: ['Standard, 2 days', 'Express, tomorrow']
        rules: [{ required: true, message: Choose a shipping method }]
      - { type: text, text: Payment }
      - type: field
        id: card_number
        label: Card number
        labelAs: caption
        inputType: number
        groupsOf: 4
        maxLength: 19
        rules: [{ required: true, pattern: '\d{15,16}', checksum: luhn, message: Your card number is invalid }]
      - type: field
        id: card_expiry
        label: Expiry date
        labelAs: caption
        hint: MM/YY
        maxLength: 5
        rules:
          - { required: true, date: { format: MM/YY }, message: Enter the expiry date as MM/YY }
          - { date: { format: MM/YY, from: 0 }, message: The expiry date must be in the future }
      - type: field
        id: card_cvc
        label: Security code
        labelAs: caption
        inputType: pin
        maxLength: 4
        rules: [{ required: true, pattern: '\d{3,4}', message: The security code must be 3 or 4 digits }]
      - { type: switch, id: save_card, label: Save this card for next time }
      - { type: button, id: pay, text: Pay, submit: true, clear: cart, go: order-placed, clearHistory: true }

  order-placed:
    title: Thank you
    widgets:
      - { type: text, text: 'Your order is on its way to {city}.' }
      - { type: button, id: keep_shopping, text: Keep shopping, go: home, clearHistory: true }

  account:
    title: Account
    widgets:
      - { type: text, id: signed_in_as, text: 'Signed in as {account}' }
      - { type: switch, id: newsletter, label: Weekly newsletter }
      - { type: button, id: log_out, text: Log out, set: { account: '' }, go: sign-in, clearHistory: true }
      - { type: button, id: delete_account, text: Delete account, go: confirm-deletion }

  confirm-deletion:
    window: dialog
    title: Delete your account?
    widgets:
      - { type: text, id: 'android:id/message', text: Your orders and addresses will be gone for good. }
      - { type: button, id: 'android:id/button2', text: Cancel, back: true }
      - { type: button, id: 'android:id/button1', text: Delete, deleteAccount: true, go: sign-up, clearHistory: true }
