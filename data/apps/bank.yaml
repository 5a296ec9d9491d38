# A code from a notification, a PIN and four ticks guard the account. The crash lies behind an accepted transfer.
version: 1
package: com.example.bank
name: Harbour Bank
words: { error: Something is not right }
screens:
  sign-up:
    title: Open an account
    skip: { when: enrolled, to: unlock }
    widgets:
      - type: field
        id: full_name
        label: Full name
        inputType: name
        rules: [{ required: true, message: Enter your name as it appears on your ID }]
      - type: field
        id: mobile
        label: Mobile number
        helper: We will send you a code
        inputType: phone
        rules: [{ required: true, pattern: '\+?[\d ().-]{7,20}', message: Enter a valid mobile number }]
      - type: button
        id: continue
        text: Continue
        submit: true
        sendCode: &code { text: 'Your verification code is {sentCode}. It expires in 10 minutes.' }
        go: verify

  verify:
    title: Verify your number
    widgets:
      - { type: code, id: otp, label: Enter the 6-digit code we sent you, wrong: That code is incorrect }
      - { type: button, id: verify, text: Verify, submit: true, go: choose-pin, clearHistory: true }
      - type: button
        id: resend
        text: Resend code
        countdown: { seconds: 30, text: 'Resend in {seconds} s' }
        sendCode: *code

  choose-pin:
    title: Choose a PIN
    errors: dialog
    show: first
    widgets:
      - type: field
        id: pin
        label: PIN
        inputType: pin
        maxLength: 6
        rules:
          - { required: true, pattern: '\d{6}', message: Your PIN must be exactly 6 digits }
          - { notPattern: '^(\d)\1+$|123456', message: That PIN is too easy to guess }
      - type: field
        id: confirm_pin
        label: Confirm PIN
        inputType: pin
        maxLength: 6
        rules: [{ equals: pin, message: The PINs do not match }]
      - { type: button, id: set_pin, text: Continue, submit: true, go: agreements }

  agreements:
    title: Before we start
    widgets:
      - { type: checkbox, id: terms, label: I accept the account terms, rules: [{ required: true }] }
      - { type: checkbox, id: privacy, label: I have read the privacy notice, rules: [{ required: true }] }
      - { type: checkbox, id: fees, label: I agree to the schedule of fees, rules: [{ required: true }] }
      - { type: checkbox, id: adult, label: I confirm that I am 18 or older, rules: [{ required: true }] }
      - type: button
        id: continue
        text: Continue
        submit: true
        disabledUntilValid: true
        set: { enrolled: yes }
        go: overview
        clearHistory: true

  unlock:
    title: Welcome back
    next: { go: overview, clearHistory: true }
    widgets:
      - type: code
        id: unlock_pin
        label: Enter your PIN
        submits: true
        rules: [{ equals: pin, message: Incorrect PIN }]

  overview:
    title: Current account
    loading: 1
    widgets:
      - { type: text, id: balance, text: '€1,250.00' }
      - { type: button, id: new_transfer, text: New transfer, go: transfer }
      - { type: button, id: open_limits, text: Card limits, go: limits }
      - { type: button, id: call_support, text: Call support, toast: Calling Harbour Bank }
      - { type: button, id: log_out, text: Log out, go: unlock, clearHistory: true }
      - { type: list, id: transactions, items: ['Opening deposit, €1,250.00'], from: transfers }

  transfer:
    title: New transfer
    errors: toast
    show: first
    widgets:
      - type: field
        id: payee
        label: Recipient name
        inputType: name
        rules: [{ required: true, message: Enter the name of the recipient }]
      - type: field
        id: iban
        label: IBAN
        groupsOf: 4
        rules: [{ required: true, checksum: iban, message: Enter a valid IBAN }]
      - type: field
        id: amount
        label: Amount
        inputType: decimal
        rules:
          - { required: true, min: 1, message: The amount must be at least €1.00 }
          - { max: 20, message: New customers cannot send more than €20.00 }
      - { type: field, id: reference, label: Reference (optional), maxLength: 35 }
      - { type: button, id: review, text: Continue, submit: true, go: review }

  review:
    title: Check the details
    widgets:
      - { type: text, text: '€{amount} to {payee}' }
      - { type: text, text: '{iban}' }
      - type: button
        id: send_money
        text: Send money
        answersAfterMs: 2000
        add: { to: transfers, text: '{payee}, −€{amount}' }
        go: overview
        clearHistory: true
      - type: button
        id: schedule
        text: Schedule for later
        crash: "java.lang.NullPointerException: Attempt to invoke virtual method 'long java.util.Date.getTime()' on a null object reference"

  limits:
    title: Card limits
    errors: dialog
    widgets:
      - type: field
        id: daily_limit
        label: Daily limit
        labelAs: caption
        inputType: number
        rules:
          - { required: true, min: 100, max: 2000, message: 'The daily limit must be between €100 and €2,000' }
          - { step: 50, message: The daily limit must be a multiple of 50 }
      - type: field
        id: monthly_limit
        label: Monthly limit
        labelAs: caption
        inputType: number
        rules:
          - { required: true, greaterThan: daily_limit, message: Monthly limit must be greater than daily limit }
      - { type: button, id: save, text: Save, submit: true, toast: Limits saved, back: true }
