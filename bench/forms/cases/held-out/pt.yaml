# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: pt
submit: Continuar
cases:
  - name: eight-digit-code
    fields:
      - label: Código
        rules:
          - pattern: \d{8}
            message: Opa! O código tem oito dígitos.
  - name: tip-ceiling
    fields:
      - label: Valor
        rules:
          - min: 0.5
            max: 19.9
            message: O valor não pode passar de R$ 19,90.
  - name: order-prefix
    fields:
      - label: Número do pedido
        rules:
          - pattern: PED.+
            message: Todo número de pedido começa com PED. Confira e tente de novo.
  - name: portfolio-link
    fields:
      - label: Nome
        rules: []
      - label: Portfólio
        rules:
          - pattern: https?://[^\s.]+\.\S+
            message: Informe uma URL válida.
  - name: maximum-exceeds
    fields:
      - label: Lance inicial
        rules: []
      - label: Arremate imediato
        rules:
          - greaterThan: f0
            message: Este valor precisa ser superior ao lance inicial.
