# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: es
submit: Continuar
cases:
  - name: wholesale-minimum
    fields:
      - label: Cantidad
        rules:
          - min: 15
            message: No servimos pedidos de menos de quince unidades.
  - name: three-capitals
    fields:
      - label: Contraseña
        password: true
        rules:
          - pattern: (?:.*\p{Lu}){3}.*
            message: 'A tu contraseña le faltan mayúsculas: debe llevar tres como mínimo.'
  - name: future-date
    fields:
      - label: Fecha
        rules:
          - date:
              format: DD/MM/YYYY
              from: 1
            message: Elige una fecha posterior a la de hoy (DD/MM/AAAA).
  - name: plate-example
    fields:
      - label: Referencia
        rules:
          - pattern: \d{4}-[A-Z]{3}
            message: 'Formato incorrecto. Ej.: 4821-KLM'
  - name: holder-matches
    fields:
      - label: Titular
        rules: []
      - label: Firma
        rules:
          - equals: f0
            message: Escribe exactamente lo mismo que en «Titular».
