# Model-written, and used to tune the reader of messages.
version: 1
language: de
submit: Weiter
cases:
  - name: long-password
    fields:
      - label: Passwort
        password: true
        rules:
          - pattern: '.{15,}'
            message: Dein Passwort braucht mindestens 15 Zeichen
  - name: no-symbols
    fields:
      - label: Passwort
        password: true
        rules:
          - pattern: '[\p{L}\d]+'
            message: Sonderzeichen sind im Passwort nicht erlaubt
  - name: minimum-amount
    fields:
      - label: Betrag
        rules:
          - min: 1000
            message: Der Mindestbetrag liegt bei 1.000 €
  - name: steps
    fields:
      - label: Menge
        rules:
          - step: 6
            message: Bestellungen sind nur in 6er-Schritten möglich
  - name: customer-prefix
    fields:
      - label: Kundennummer
        rules:
          - pattern: 'KD.+'
            message: Die Kundennummer muss mit „KD“ beginnen
  - name: iso-date
    fields:
      - label: Datum
        rules:
          - date: { format: YYYY-MM-DD }
            message: Bitte das Datum als JJJJ-MM-TT angeben
  - name: future-date
    fields:
      - label: Datum
        rules:
          - date: { format: DD.MM.YYYY, from: 1 }
            message: Der Termin muss in der Zukunft liegen
  - name: iban
    fields:
      - label: Empfänger
        rules:
          - checksum: iban
            message: Das ist keine gültige IBAN
  - name: taken
    fields:
      - label: Benutzername
        rules:
          - taken: 1
            message: Dieser Name ist leider schon vergeben
  - name: tariff
    fields:
      - label: Tarif
        rules:
          - oneOf: [Basis, Komfort, Premium]
            message: 'Erlaubte Werte: Basis, Komfort, Premium'
