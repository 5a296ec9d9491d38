# Model-written, and used to tune the reader of messages.
version: 1
language: ar
submit: متابعة
cases:
  - name: long-password
    fields:
      - label: كلمة المرور
        password: true
        rules:
          - pattern: '.{14,}'
            message: يجب ألا تقل كلمة المرور عن ١٤ حرفًا
  - name: short-username
    fields:
      - label: اسم المستخدم
        rules:
          - pattern: '.{4,8}'
            message: اسم المستخدم من 4 إلى 8 أحرف
  - name: no-symbols
    fields:
      - label: كلمة المرور
        password: true
        rules:
          - pattern: '[\p{L}\d]+'
            message: استخدم الحروف والأرقام فقط
  - name: minimum
    fields:
      - label: المبلغ
        rules:
          - min: 500
            message: الحد الأدنى للتحويل ٥٠٠ ريال
  - name: maximum
    fields:
      - label: المبلغ
        rules:
          - max: 10
            message: لا يمكن أن يزيد المبلغ عن 10 ريالات
  - name: code-length
    fields:
      - label: الرمز
        rules:
          - pattern: '\d{8}'
            message: يتكون الرمز من ثمانية أرقام
  - name: phone-prefix
    fields:
      - label: رقم الجوال
        rules:
          - pattern: '966\d+'
            message: يجب أن يبدأ الرقم بـ 966
  - name: future-date
    fields:
      - label: التاريخ
        rules:
          - date: { format: DD/MM/YYYY, from: 1 }
            message: اختر تاريخًا في المستقبل
  - name: taken
    fields:
      - label: البريد الإلكتروني
        rules:
          - taken: 1
            message: هذا البريد مسجل مسبقًا
