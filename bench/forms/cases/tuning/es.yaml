# Model-written, and used to tune the reader of messages.
version: 1
language: es
submit: Continuar
cases:
  - name: length-range
    fields:
      - label: Contraseña
        password: true
        rules:
          - pattern: '.{6,10}'
            message: Usa entre 6 y 10 caracteres
  - name: digits
    fields:
      - label: Contraseña
        password: true
        rules:
          - pattern: '(.*\d){4}.*'
            message: Debe incluir al menos cuatro números
  - name: no-digits
    fields:
      - label: Usuario
        rules:
          - notPattern: '.*\d.*'
            message: El usuario no puede llevar números
  - name: multiple
    fields:
      - label: Importe
        rules:
          - step: 20
            message: El cajero solo entrega múltiplos de 20
  - name: minimum
    fields:
      - label: Importe
        rules:
          - min: 300
            message: El importe no puede ser inferior a 300 €
  - name: phone-prefix
    fields:
      - label: Teléfono
        rules:
          - pattern: '\+34\d{9}'
            message: El teléfono tiene que empezar por +34
  - name: wordy-date
    fields:
      - label: Fecha
        rules:
          - date: { format: DD/MM/YYYY, to: '2020-06-30' }
            message: Elige una fecha anterior al 1 de julio de 2020
  - name: colour
    fields:
      - label: Acabado
        rules:
          - oneOf: [mate, brillo]
            message: Escribe mate o brillo
  - name: isbn
    fields:
      - label: Libro
        rules:
          - checksum: isbn
            message: Introduce un ISBN válido
