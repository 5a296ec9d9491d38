# Model-written, and used to tune the reader of messages.
version: 1
language: ko
submit: 다음
cases:
  - name: length-range
    fields:
      - label: 비밀번호
        password: true
        rules:
          - pattern: '.{14,20}'
            message: 비밀번호는 14~20자로 입력해 주세요
  - name: symbols
    fields:
      - label: 비밀번호
        password: true
        rules:
          - pattern: '(.*[^\p{L}\d]){2}.*'
            message: 특수문자를 2개 이상 포함해야 해요
  - name: letters-only
    fields:
      - label: 아이디
        rules:
          - pattern: '[a-z]+'
            message: 아이디는 영문 소문자만 사용할 수 있어요
  - name: minimum
    fields:
      - label: 금액
        rules:
          - min: 50000
            message: 5만원 이상부터 충전할 수 있어요
  - name: steps
    fields:
      - label: 금액
        rules:
          - step: 10000
            message: 10,000원 단위로 입력해 주세요
  - name: code-length
    fields:
      - label: 인증번호
        rules:
          - pattern: '\d{8}'
            message: 인증번호 8자리를 입력해 주세요
  - name: prefix
    fields:
      - label: 주문번호
        rules:
          - pattern: 'OD.+'
            message: 주문번호는 OD로 시작해야 합니다
  - name: dotted-date
    fields:
      - label: 날짜
        rules:
          - date: { format: YYYY.MM.DD }
            message: YYYY.MM.DD 형식으로 입력해 주세요
  - name: taken
    fields:
      - label: 닉네임
        rules:
          - taken: 1
            message: 이미 사용 중인 닉네임이에요
