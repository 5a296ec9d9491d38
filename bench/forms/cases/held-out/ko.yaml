# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: ko
submit: 다음
cases:
  - name: long-inquiry
    fields:
      - label: 문의 내용
        rules:
          - pattern: '[\s\S]{100,}'
            message: 조금만 더 자세히 적어 주세요. (100자 이상)
  - name: withdrawal-step
    fields:
      - label: 금액
        rules:
          - step: 10000
            message: 1만 원 단위로만 신청할 수 있어요.
  - name: letters-only-id
    fields:
      - label: 아이디
        rules:
          - notPattern: '[0-9]'
            message: 아이디에 숫자는 사용할 수 없습니다.
      - label: 비밀번호
        password: true
        rules: []
  - name: evening-time
    fields:
      - label: 방문 시간
        rules:
          - date:
              format: HH:mm
              from: 18:00
              to: 21:00
            message: 18:00~21:00 사이로만 예약 가능합니다.
  - name: meal-choice
    fields:
      - label: 식사
        rules:
          - oneOf:
              - 한식
              - 양식
              - 채식
            message: 한식, 양식, 채식 중 하나를 입력해 주세요.
