# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: ja
submit: 次へ
cases:
  - name: single-item
    fields:
      - label: 数量
        rules:
          - min: 1
            max: 1
            message: こちらの商品はお一人様1点までとさせていただきます。
  - name: katakana-name
    fields:
      - label: お名前
        rules:
          - pattern: '[ァ-ヶー　 ]+'
            message: 全角カタカナで入力してください。
  - name: invoice-prefix
    fields:
      - label: 登録番号
        rules:
          - pattern: T\d{13}
            message: 先頭の「T」に続けて13桁の数字をご入力ください。
  - name: phone-example
    fields:
      - label: 電話番号
        rules:
          - pattern: 0\d{1,3}-\d{2,4}-\d{4}
            message: 入力形式が正しくありません（例：090-1234-5678）
  - name: upper-exceeds
    fields:
      - label: 開始価格
        rules: []
      - label: 即決価格
        rules:
          - greaterThan: f0
            message: 即決価格には開始価格より高い金額を設定してください。
