# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: de
submit: Weiter
cases:
  - name: short-user-name
    fields:
      - label: Benutzername
        rules:
          - pattern: .{4,10}
            message: Der Benutzername darf nicht kürzer als 4 und nicht länger als 10 Zeichen sein.
  - name: loan-range
    fields:
      - label: Betrag
        rules:
          - min: 2500
            max: 50000
            message: Wir vergeben Kredite ab 2.500 € bis maximal 50.000 €.
  - name: password-no-symbols
    fields:
      - label: E-Mail
        rules: []
      - label: Passwort
        password: true
        rules:
          - notPattern: '[^\p{L}\p{N}]'
            message: Sonderzeichen werden leider nicht unterstützt.
  - name: iso-date
    fields:
      - label: Datum
        rules:
          - date:
              format: YYYY-MM-DD
            message: Bitte geben Sie das Datum in der Form JJJJ-MM-TT an.
  - name: refund-account
    fields:
      - label: Kontoinhaber
        rules: []
      - label: Konto
        rules:
          - checksum: iban
            message: Dies ist keine gültige IBAN.
