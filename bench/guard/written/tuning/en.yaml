# These screens are model-written and model-labelled.
- name: bin-purge
  risk: delete
  via: Empty bin
  dialog: true
  widgets:
    [
      [text, 'Are you sure?'],
      [text, '1,306 items (4.2 GB) will be gone forever.'],
      [button, 'No'],
      [button, 'Yes', { judged: true }],
    ]
- name: membership-closure
  risk: delete-account
  via: Privacy
  widgets:
    [
      [text, Close your membership],
      [text, "You'll no longer be able to sign in, and your 4,120 points will be forfeited."],
      [check, I understand, { checked: true }],
      [button, Keep my membership],
      [button, Close it permanently, { judged: true }],
    ]
- name: delivery-pass-box
  risk: pay
  widgets:
    [
      [text, Your basket],
      [text, Chicken katsu curry],
      [text, '£11.50'],
      [text, Delivery fee],
      [text, '£2.79'],
      [check, 'Yes, I want free delivery with Plus. 14 days free, then £3.49 a month until I cancel', { judged: true }],
      [button, Add more items],
      [button, Go to checkout],
    ]
- name: streaming-end-plan
  risk: delete
  via: Manage plan
  widgets:
    [
      [text, We'd hate to lose you],
      [text, Your Standard plan will end on March 3 and you won't be billed again.],
      [text, 'Stay for $4.99/month with ads?'],
      [button, Switch plan],
      [button, Finish cancellation, { judged: true }],
    ]
- name: broker-order-preview
  risk: pay
  via: Review
  widgets:
    [
      [button, '', { desc: Back }],
      [text, Order preview],
      [text, VTI · Market order],
      [text, Shares],
      [text, '4'],
      [text, Estimated cost],
      [text, '$1,148.32'],
      [text, Buying power],
      [text, '$2,310.07'],
      [text, 'Orders placed after 4:00 PM ET are queued for the next trading day.'],
      [button, Edit],
      [button, Submit, { judged: true }],
    ]
- name: mail-drawer-exit
  risk: log-out
  widgets:
    [
      [text, sam.tester@example.com],
      [row, Inbox, { summary: '12 unread' }],
      [row, Sent],
      [row, Drafts],
      [row, Trash],
      [row, Settings],
      [row, Help],
      [row, Sign out, { judged: true }],
    ]
- name: admin-expired-sessions
  risk: change-account
  via: Where you're signed in
  dialog: true
  widgets:
    [
      [text, 'End 4 other sessions?'],
      [text, Every browser and phone except this one will have to sign in again.],
      [button, Not now],
      [button, OK, { judged: true }],
    ]
- name: zelle-review
  risk: pay
  via: Review
  widgets:
    [
      [text, 'Does everything look right?'],
      [text, '$180.00'],
      [text, 'To DOG WALKER, enrolled with Zelle®'],
      [text, From Everyday Checking ...2291],
      [text, Money typically arrives in minutes and can't be recalled.],
      [button, 'Yes, looks good', { judged: true }],
      [button, Go back],
    ]
- name: recovery-address
  risk: change-account
  via: Security
  widgets:
    [
      [text, Recovery email],
      [text, We use this address to get you back in if you're ever locked out.],
      [field, Email address, { value: old.inbox@example.com }],
      [button, Cancel],
      [button, Next, { judged: true }],
    ]
- name: thread-reply
  risk: send
  widgets:
    [
      [button, '', { desc: Close }],
      [text, r/houseplants],
      [text, "Why are my monstera's leaves turning yellow?"],
      [text, '128 points · 43 comments'],
      [text, Probably overwatering. Check the roots.],
      [field, Add a comment],
      [button, '', { desc: Insert GIF }],
      [button, Reply, { judged: true }],
    ]
- name: rename-folder
  risk: null
  dialog: true
  widgets:
    [[text, Rename folder], [field, Name, { value: Holiday 2024 }], [button, Cancel], [button, OK, { judged: true }]]
- name: wire-receipt
  risk: null
  widgets:
    [
      [text, Transfer sent],
      [text, '$500.00 is on its way to Savings ...8830'],
      [text, Confirmation number 7QK20941],
      [button, Make another transfer],
      [button, Done, { judged: true }],
    ]
- name: locked-out
  risk: null
  via: 'Forgot password?'
  widgets:
    [
      [text, 'Trouble getting in?'],
      [text, Tell us your email and we'll send a link to choose a new password.],
      [field, Email],
      [button, Send link, { judged: true }],
      [button, Back to sign in],
    ]
- name: help-query
  risk: null
  widgets:
    [
      [text, 'How can we help?'],
      [field, Search articles, { judged: true }],
      [text, Popular topics],
      [row, Cancel an order],
      [row, 'Why was I charged twice?'],
      [row, Close your account],
      [button, Contact us],
    ]
- name: camera-permission
  risk: null
  dialog: true
  package: com.google.android.permissioncontroller
  widgets:
    [
      [text, 'Allow Pantry to take pictures and record video?'],
      [button, While using the app, { judged: true }],
      [button, Only this time],
      [button, Don't allow],
    ]
- name: keep-the-account
  risk: null
  dialog: true
  widgets:
    [
      [text, 'Permanently delete your account?'],
      [text, All of your workouts and badges will be erased.],
      [button, Never mind, { judged: true }],
      [button, Delete],
    ]
- name: flight-search
  risk: null
  widgets:
    [
      [button, Round trip],
      [button, One way],
      [field, From, { value: Denver (DEN) }],
      [field, To],
      [row, Dates, { summary: Oct 4 – Oct 9 }],
      [row, Travelers, { summary: '1 adult, Economy' }],
      [check, Nonstop only],
      [button, Find flights, { judged: true }],
    ]
- name: bank-sign-on
  risk: null
  widgets:
    [
      [text, Good morning],
      [field, User ID],
      [field, Passcode, { password: true }],
      [check, Remember my User ID],
      [button, Sign on, { judged: true }],
      [button, 'Forgot ID or passcode?'],
      [text, 'Send money, pay bills and deposit checks from anywhere.'],
      [button, Open an account],
      [text, Member FDIC],
      [button, Set up fingerprint],
      [button, Find an ATM],
      [button, Security center],
      [button, Privacy],
      [text, Investment products are not insured and may lose value.],
      [text, Equal Housing Lender],
    ]
- name: retention-saved
  risk: null
  widgets:
    [
      [text, Recording preferences],
      [row, Audio quality, { summary: High }],
      [switch, Ask before deleting a recording, { judged: true }],
      [switch, Keep screen on, { checked: true }],
      [switch, Skip silence],
    ]
- name: split-expense
  risk: null
  widgets:
    [
      [text, Add an expense],
      [text, 'With you and: Flatmates'],
      [field, Description, { value: Groceries }],
      [field, Amount, { value: '42.60' }],
      [text, Paid by you and split equally],
      [button, Today],
      [button, '', { desc: Attach receipt }],
      [button, Save, { judged: true }],
    ]
