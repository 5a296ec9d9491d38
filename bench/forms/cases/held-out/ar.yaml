# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: ar
submit: متابعة
cases:
  - name: transfer-range
    fields:
      - label: المبلغ
        rules:
          - min: 100
            max: 5000
            message: يجب أن يتراوح المبلغ بين ١٠٠ و٥٬٠٠٠ ريال.
  - name: four-digit-code
    fields:
      - label: رمز التحقق
        rules:
          - pattern: \d{4}
            message: يتكوّن الرمز من أربعة أرقام فقط.
  - name: mobile-prefix
    fields:
      - label: رقم الجوال
        rules:
          - pattern: 966\d+
            message: عذرًا، يجب أن يبدأ الرقم بـ 966.
  - name: account-iban
    fields:
      - label: رقم الحساب
        rules:
          - checksum: iban
            message: يرجى إدخال رقم آيبان صحيح.
  - name: email-taken
    fields:
      - label: البريد الإلكتروني
        rules:
          - taken: 1
            message: يوجد حساب مسجّل بهذا البريد مسبقًا. جرّب بريدًا آخر.
      - label: كلمة المرور
        password: true
        rules: []
