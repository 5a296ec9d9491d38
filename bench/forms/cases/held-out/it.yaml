# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: it
submit: Avanti
cases:
  - name: bottles-step
    fields:
      - label: Quantità
        rules:
          - step: 6
            message: Puoi ordinare solo multipli di sei.
  - name: title-no-spaces
    fields:
      - label: Titolo
        rules:
          - notPattern: \s
            message: 'Togli gli spazi: qui non sono ammessi.'
  - name: file-suffix
    fields:
      - label: Nome documento
        rules:
          - pattern: .+\.pdf
            message: Il nome deve terminare con l’estensione .pdf
  - name: past-date
    fields:
      - label: Data
        rules:
          - date:
              format: DD/MM/YYYY
              to: 2019-12-31
            message: Sono ammesse soltanto date non successive al 31/12/2019.
  - name: size-choice
    fields:
      - label: Formato
        rules:
          - oneOf:
              - piccolo
              - medio
              - grande
            message: 'Valore non previsto. Opzioni disponibili: piccolo / medio / grande.'
