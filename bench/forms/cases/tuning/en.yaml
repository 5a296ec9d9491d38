# Model-written, and used to tune the reader of messages.
version: 1
language: en
submit: Continue
cases:
  - name: long-password
    fields:
      - label: Password
        password: true
        rules:
          - pattern: '.{16,}'
            message: Your password needs to be 16 characters or longer
  - name: two-symbols
    fields:
      - label: Password
        password: true
        rules:
          - pattern: '(.*[^\p{L}\d]){2}.*'
            message: Add at least two special characters
  - name: listed-symbols
    fields:
      - label: Password
        password: true
        rules:
          - pattern: '.*[%&?].*'
            message: 'Include one of these symbols: % & ?'
  - name: short-username
    fields:
      - label: Username
        rules:
          - pattern: '.{3,8}'
            message: Pick a username of 3-8 characters
  - name: letters-only
    fields:
      - label: Username
        rules:
          - pattern: '[a-zA-Z]+'
            message: Usernames can only have letters
  - name: minimum-deposit
    fields:
      - label: Amount
        rules:
          - min: 1000.5
            message: The minimum deposit is $1,000.50
  - name: booking-code
    fields:
      - label: Booking reference
        rules:
          - pattern: '[A-Z]{2}\d{4}'
            message: A reference is 2 letters followed by 4 digits
  - name: invoice-prefix
    fields:
      - label: Invoice number
        rules:
          - pattern: 'INV-\d{5}'
            message: Must start with INV- followed by 5 digits
  - name: work-email
    fields:
      - label: Email
        rules:
          - pattern: '.+@example\.edu'
            message: Use an address ending in @example.edu
  - name: size
    fields:
      - label: Size
        rules:
          - oneOf: [S, M, L]
            message: Size must be S, M or L
  - name: wordy-date
    fields:
      - label: Delivery date
        rules:
          - date: { format: MM/DD/YYYY, from: '2040-03-06' }
            message: Choose a date after March 5, 2040
  - name: feed-url
    fields:
      - label: Source
        rules:
          - pattern: 'https?://.+'
            message: That doesn't look like a valid URL
  - name: taken
    fields:
      - label: Username
        rules:
          - taken: 2
            message: Sorry, someone already has that name
  - name: leave-blank
    fields:
      - label: Nickname
        rules:
          - empty: true
            message: Please leave this field blank
  - name: vague-length
    fields:
      - label: Description
        rules:
          - pattern: '.{70,}'
            message: Your description is too short
  - name: ticket-ceiling
    fields:
      - label: Floor
        rules: []
      - label: Ceiling
        rules:
          - greaterThan: f0
            message: Ceiling must be greater than Floor
