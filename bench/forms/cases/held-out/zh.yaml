# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: zh
submit: 下一步
cases:
  - name: short-user-name
    fields:
      - label: 用户名
        rules:
          - pattern: .{1,10}
            message: 用户名太长啦，请控制在10个字符以内
  - name: investment-minimum
    fields:
      - label: 金额
        rules:
          - min: 50000
            message: 本产品5万元起购
  - name: hundred-step
    fields:
      - label: 数量
        rules:
          - step: 100
            message: 委托数量须为100的整数倍
  - name: compact-date
    fields:
      - label: 日期
        rules:
          - date:
              format: YYYYMMDD
            message: 日期格式有误，请按“20240315”的格式填写
  - name: payment-card
    fields:
      - label: 姓名
        rules: []
      - label: 收款账号
        rules:
          - checksum: luhn
            message: 请输入正确的银行卡号
