# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: fr
submit: Continuer
cases:
  - name: long-message
    fields:
      - label: Message
        rules:
          - pattern: '[\s\S]{150,}'
            message: 'Votre message est un peu court : 150 caractères minimum, s’il vous plaît.'
  - name: gift-card-step
    fields:
      - label: Montant
        rules:
          - step: 20
            message: Le montant se choisit par tranches de 20 €.
  - name: phone-prefix
    fields:
      - label: Téléphone
        rules:
          - pattern: \+33\d{9}
            message: Saisissez votre numéro avec l’indicatif +33, suivi de 9 chiffres.
  - name: formula-choice
    fields:
      - label: Formule
        rules:
          - oneOf:
              - Essentiel
              - Confort
              - Intégral
            message: Formule inconnue. Vous avez le choix entre Essentiel, Confort et Intégral.
  - name: nickname-taken
    fields:
      - label: Pseudo
        rules:
          - taken: 1
            message: Mince, quelqu’un utilise déjà ce pseudo !
