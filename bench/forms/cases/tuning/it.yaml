# Model-written, and used to tune the reader of messages.
version: 1
language: it
submit: Continua
cases:
  - name: long-password
    fields:
      - label: Password
        password: true
        rules:
          - pattern: '.{14,}'
            message: Servono almeno quattordici caratteri
  - name: short-username
    fields:
      - label: Nome utente
        rules:
          - pattern: '.{1,7}'
            message: Il nome utente non può superare i 7 caratteri
  - name: range
    fields:
      - label: Importo
        rules:
          - min: 50
            message: Puoi ricaricare da 50 a 80 euro
          - max: 80
            message: Puoi ricaricare da 50 a 80 euro
  - name: code-length
    fields:
      - label: Codice
        rules:
          - pattern: '\d{11}'
            message: Il codice è composto da 11 cifre
  - name: suffix
    fields:
      - label: Nome file
        rules:
          - pattern: '.+\.csv'
            message: Il nome deve terminare con .csv
  - name: dotted-date
    fields:
      - label: Data
        rules:
          - date: { format: DD.MM.YYYY }
            message: 'Scrivi la data così: GG.MM.AAAA'
  - name: opening-hours
    fields:
      - label: Orario
        rules:
          - date: { format: 'HH:mm', from: '19:00', to: '22:30' }
            message: Si prenota dalle 19:00 alle 22:30
  - name: words
    fields:
      - label: Descrizione
        rules:
          - pattern: '(\S+\s+){19,}\S+'
            message: Scrivi almeno 20 parole
  - name: taken
    fields:
      - label: Nome utente
        rules:
          - taken: 1
            message: Nome utente già in uso
