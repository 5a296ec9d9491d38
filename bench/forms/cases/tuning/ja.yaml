# Model-written, and used to tune the reader of messages.
version: 1
language: ja
submit: 次へ
cases:
  - name: length-range
    fields:
      - label: パスワード
        password: true
        rules:
          - pattern: '.{14,32}'
            message: パスワードは14文字以上32文字以内にしてください
  - name: no-symbols
    fields:
      - label: パスワード
        password: true
        rules:
          - pattern: '[a-zA-Z\d]+'
            message: 記号は使用できません
  - name: digits
    fields:
      - label: パスワード
        password: true
        rules:
          - pattern: '(.*\d){4}.*'
            message: 数字を4つ以上含めてください
  - name: minimum
    fields:
      - label: 金額
        rules:
          - min: 10000
            message: 1万円以上の金額を入力してください
  - name: steps
    fields:
      - label: 金額
        rules:
          - step: 1000
            message: 1,000円単位で入力してください
  - name: member-number
    fields:
      - label: 会員番号
        rules:
          - pattern: '\d{9}'
            message: 会員番号は半角数字９桁です
  - name: phone-example
    fields:
      - label: 電話番号
        rules:
          - pattern: '0\d{1,3}-\d{2,4}-\d{4}'
            message: ハイフン付きで入力してください（例：090-0000-0000）
  - name: later-date
    fields:
      - label: 日付
        rules:
          - date: { format: YYYY/MM/DD, from: '2040-04-01' }
            message: 2040年4月1日以降の日付を選んでください
  - name: taken
    fields:
      - label: メールアドレス
        rules:
          - taken: 1
            message: このアドレスはすでに登録されています
