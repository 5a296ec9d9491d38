# Model-written, and used to tune the reader of messages.
version: 1
language: zh
submit: 下一步
cases:
  - name: length-range
    fields:
      - label: 密码
        password: true
        rules:
          - pattern: '.{14,20}'
            message: 密码长度需为14-20位
  - name: no-symbols
    fields:
      - label: 密码
        password: true
        rules:
          - pattern: '[a-zA-Z\d]+'
            message: 密码只能包含字母和数字
  - name: capitals
    fields:
      - label: 密码
        password: true
        rules:
          - pattern: '(.*\p{Lu}){3}.*'
            message: 至少需要三个大写字母
  - name: minimum
    fields:
      - label: 金额
        rules:
          - min: 10000
            message: 单笔金额不得低于1万元
  - name: multiple
    fields:
      - label: 金额
        rules:
          - step: 100
            message: 提现金额须为100的整数倍
  - name: range
    fields:
      - label: 数量
        rules:
          - min: 10
            message: 请输入10到99之间的数字
          - max: 99
            message: 请输入10到99之间的数字
  - name: prefix
    fields:
      - label: 订单号
        rules:
          - pattern: 'DD.+'
            message: 订单号应以DD开头
  - name: compact-date
    fields:
      - label: 日期
        rules:
          - date: { format: YYYYMMDD }
            message: 日期格式应为YYYYMMDD
  - name: choice
    fields:
      - label: 等级
        rules:
          - oneOf: [初级, 中级, 高级]
            message: 只能是初级、中级或高级
  - name: taken
    fields:
      - label: 用户名
        rules:
          - taken: 1
            message: 该用户名已被注册
