# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: ru
submit: Далее
cases:
  - name: short-password
    fields:
      - label: Пароль
        password: true
        rules:
          - pattern: .{6,10}
            message: Длина пароля — от 6 до 10 символов.
  - name: deposit-minimum
    fields:
      - label: Сумма
        rules:
          - min: 30000
            message: Вклад можно открыть на сумму от 30 000 ₽.
  - name: cyrillic-login
    fields:
      - label: Имя пользователя
        rules:
          - pattern: '[А-Яа-яЁё ]+'
            message: Используйте только русские буквы.
  - name: contract-example
    fields:
      - label: Номер договора
        rules:
          - pattern: \d{2}/\d{4}-\d{3}
            message: 'Проверьте номер. Образец: 77/2041-305'
  - name: new-phone-differs
    fields:
      - label: Телефон
        rules: []
      - label: Телефон для связи
        rules:
          - differsFrom: f0
            message: Номера не должны совпадать.
