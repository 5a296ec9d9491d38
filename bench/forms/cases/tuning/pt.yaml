# Model-written, and used to tune the reader of messages.
version: 1
language: pt
submit: Continuar
cases:
  - name: long-password
    fields:
      - label: Senha
        password: true
        rules:
          - pattern: '.{16,}'
            message: A senha precisa ter no mínimo 16 caracteres
  - name: six-digits
    fields:
      - label: Senha
        password: true
        rules:
          - pattern: '\d{6}'
            message: A senha deve ter 6 dígitos, apenas números
  - name: minimum
    fields:
      - label: Valor
        rules:
          - min: 150
            message: O valor mínimo para saque é R$ 150,00
  - name: maximum
    fields:
      - label: Valor
        rules:
          - max: 9.9
            message: O valor não pode ultrapassar R$ 9,90
  - name: mask
    fields:
      - label: Código
        rules:
          - pattern: '\d{3}\.\d{3}-\d{2}'
            message: Use o formato 000.000-00
  - name: advance
    fields:
      - label: Data
        rules:
          - date: { format: DD/MM/YYYY, from: 10 }
            message: Agende com pelo menos 10 dias de antecedência
  - name: capitals
    fields:
      - label: Nome de usuário
        rules:
          - notPattern: '.*\p{Ll}.*'
            message: Não use letras minúsculas
  - name: taken
    fields:
      - label: E-mail
        rules:
          - taken: 1
            message: Este e-mail já está cadastrado
  - name: repeat
    fields:
      - label: Palavra
        rules: []
      - label: Verificação
        rules:
          - equals: f0
            message: Verificação deve ser igual a Palavra
