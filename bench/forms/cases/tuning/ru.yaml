# Model-written, and used to tune the reader of messages.
version: 1
language: ru
submit: Далее
cases:
  - name: long-password
    fields:
      - label: Пароль
        password: true
        rules:
          - pattern: '.{15,}'
            message: Пароль не может быть короче 15 символов
  - name: symbols
    fields:
      - label: Пароль
        password: true
        rules:
          - pattern: '(.*[^\p{L}\d]){2}.*'
            message: Добавьте хотя бы два спецсимвола
  - name: letters-only
    fields:
      - label: Логин
        rules:
          - pattern: '[a-zA-Z]+'
            message: В логине допустимы только латинские буквы
  - name: range
    fields:
      - label: Сумма
        rules:
          - min: 10000
            message: Сумма перевода — от 10 000 до 50 000 ₽
          - max: 50000
            message: Сумма перевода — от 10 000 до 50 000 ₽
  - name: multiple
    fields:
      - label: Сумма
        rules:
          - step: 300
            message: Сумма должна быть кратна 300
  - name: phone-prefix
    fields:
      - label: Телефон
        rules:
          - pattern: '\+7\d{10}'
            message: Номер должен начинаться с +7
  - name: iso-date
    fields:
      - label: Дата
        rules:
          - date: { format: YYYY-MM-DD }
            message: Укажите дату в виде ГГГГ-ММ-ДД
  - name: link
    fields:
      - label: Источник
        rules:
          - pattern: 'https?://.+'
            message: Вставьте корректную ссылку
  - name: taken
    fields:
      - label: Логин
        rules:
          - taken: 1
            message: Этот логин уже занят
