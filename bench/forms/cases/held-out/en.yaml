# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: en
submit: Continue
cases:
  - name: long-passphrase
    fields:
      - label: Email
        rules: []
      - label: Password
        password: true
        rules:
          - pattern: .{16,}
            message: Almost there! Make it 16 characters or longer.
  - name: short-headline
    fields:
      - label: Title
        rules:
          - pattern: .{1,8}
            message: Ensure this value has at most 8 characters.
  - name: review-word-count
    fields:
      - label: Your review
        rules:
          - pattern: \s*(?:\S+\s+){24,}\S+\s*
            message: Tell us a bit more. Reviews under 25 words can’t be published.
  - name: opening-deposit
    fields:
      - label: Amount
        rules:
          - min: 1500
            max: 250000
            message: We can only accept deposits from $1,500.00 up to $250,000.00.
  - name: group-booking
    fields:
      - label: Name
        rules: []
      - label: Number of guests
        rules:
          - min: 8
            message: Group bookings are for parties of eight or more.
  - name: case-quantity
    fields:
      - label: Quantity
        rules:
          - step: 12
            message: This item ships in cases of 12. Please adjust your quantity.
  - name: three-symbols
    fields:
      - label: New password
        password: true
        rules:
          - pattern: (?:.*[!@#$%&*]){3}.*
            message: 'Add more special characters: you need three from ! @ # $ % & *'
  - name: handle-no-digits
    fields:
      - label: Username
        rules:
          - notPattern: \d
            message: Sorry, numbers aren’t something we allow in usernames.
  - name: work-address
    fields:
      - label: Email
        rules:
          - pattern: '[^@\s]+@northfield\.edu'
            message: Only northfield.edu addresses can join this workspace.
  - name: notice-period
    fields:
      - label: Move-out date
        rules:
          - date:
              format: MM/DD/YYYY
              from: 30
            message: We need 30 days’ notice, so please pick a later date.
  - name: pickup-hours
    fields:
      - label: Pickup time
        rules:
          - date:
              format: HH:mm
              from: 16:30
              to: 19:00
            message: The counter is only open 16:30–19:00. Choose a time in that window.
  - name: policy-example
    fields:
      - label: Policy number
        rules:
          - pattern: '[A-Z]{3}-\d{5}-[A-Z]'
            message: That doesn’t look right. It should look something like HOM-48213-C.
  - name: billing-cycle
    fields:
      - label: Billing cycle
        rules:
          - oneOf:
              - monthly
              - quarterly
              - annual
            message: '"cycle" must be one of [monthly, quarterly, annual]'
  - name: book-identifier
    fields:
      - label: Item code
        rules:
          - checksum: isbn
            message: We couldn’t read that as an ISBN. Check the back cover and try again.
  - name: reserve-above-start
    fields:
      - label: Starting price
        rules: []
      - label: Reserve price
        rules:
          - greaterThan: f0
            message: Your reserve has to be higher than the starting price.
  - name: backup-address
    fields:
      - label: Email
        rules: []
      - label: Contact email
        rules:
          - differsFrom: f0
            message: You’ve entered the same address twice. Use another one here.
  - name: handle-claimed
    fields:
      - label: Username
        rules:
          - taken: 1
            message: Someone beat you to it! Try another username.
      - label: Password
        password: true
        rules: []
