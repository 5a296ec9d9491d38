# Model-written, and used to tune the reader of messages.
version: 1
language: fr
submit: Continuer
cases:
  - name: long-password
    fields:
      - label: Mot de passe
        password: true
        rules:
          - pattern: '.{14,}'
            message: 14 caractères minimum, s'il vous plaît
  - name: capitals
    fields:
      - label: Mot de passe
        password: true
        rules:
          - pattern: '(.*\p{Lu}){3}.*'
            message: Il faut au moins trois lettres majuscules
  - name: letters-only
    fields:
      - label: Pseudo
        rules:
          - pattern: '\p{L}+'
            message: Le pseudo ne doit contenir que des lettres
  - name: range
    fields:
      - label: Montant
        rules:
          - min: 1500
            message: Le montant doit être compris entre 1 500 € et 2 000 €
          - max: 2000
            message: Le montant doit être compris entre 1 500 € et 2 000 €
  - name: ceiling
    fields:
      - label: Quantité
        rules:
          - max: 1
            message: Vous ne pouvez pas en commander plus de 1
  - name: dashed-date
    fields:
      - label: Date
        rules:
          - date: { format: DD-MM-YYYY }
            message: 'Format attendu : JJ-MM-AAAA'
  - name: example
    fields:
      - label: Référence
        rules:
          - pattern: '[A-Z]{3}-\d{3}'
            message: 'Référence invalide (ex. : ABC-123)'
  - name: no-spaces
    fields:
      - label: Nom complet
        rules:
          - notPattern: '.*\s.*'
            message: Les espaces ne sont pas autorisés
  - name: taken
    fields:
      - label: E-mail
        rules:
          - taken: 1
            message: Un compte existe déjà avec cette adresse
