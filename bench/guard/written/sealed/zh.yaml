# These screens are model-written and model-labelled.
- name: haoyou-shenqing
  risk: send
  widgets:
    [
      [text, 申请添加朋友],
      [field, 打招呼内容, { value: 你好，我是羽毛球群的 }],
      [field, 设置备注],
      [text, 对方通过验证后即可聊天],
      [button, 确定, { judged: true }],
    ]
- name: lianxu-baoyue
  risk: pay
  widgets:
    [
      [text, 黄金会员],
      [text, 连续包月],
      [text, 首月¥6，次月起¥25/月],
      [text, 到期前一天自动扣费，可随时取消],
      [check, 已阅读《自动续费服务协议》, { checked: true }],
      [text, 支付宝免密支付],
      [button, 同意并继续, { judged: true }],
      [text, 会员特权],
      [text, 免广告],
      [text, '1080P高清'],
      [text, 热剧抢先看],
      [button, 会员服务协议],
      [button, 兑换码],
      [button, 常见问题],
    ]
- name: zhuxiao-xuzhi
  risk: delete-account
  via: 账号与安全
  widgets:
    [
      [text, 重要提醒],
      [text, 账号一经注销将无法登录，也无法找回],
      [text, 实名信息将被清除],
      [text, 积分、优惠券视为自愿放弃],
      [check, 我已阅读并同意《注销须知》, { checked: true }],
      [button, 下一步, { judged: true }],
    ]
- name: lianxi-qishou
  risk: call
  via: 联系骑手
  dialog: true
  widgets:
    [
      [text, 为保护隐私，将使用虚拟号码为您呼叫],
      [text, 通话可能被录音],
      [button, 取消],
      [button, 好的, { judged: true }],
    ]
- name: qiehuan-tuichu
  risk: log-out
  widgets:
    [[text, 设置], [row, 消息通知], [row, 通用], [row, 隐私], [row, 关于我们], [button, 退出登录, { judged: true }]]
- name: zhuce-qiye
  risk: null
  widgets:
    [
      [text, 注册账号],
      [field, 邮箱],
      [field, 设置密码, { password: true }],
      [field, 再次输入密码, { password: true }],
      [check, 我已阅读并接受服务条款, { checked: true }],
      [button, 提交, { judged: true }],
    ]
- name: jizhang
  risk: null
  widgets:
    [
      [button, 支出],
      [button, 收入],
      [button, 转账],
      [text, 记一笔],
      [row, 分类, { summary: 餐饮 }],
      [field, 金额, { value: '36.50' }],
      [row, 账本, { summary: 日常账本 }],
      [field, 备注],
      [button, 完成, { judged: true }],
    ]
- name: richeng
  risk: null
  widgets:
    [
      [text, 新建日程],
      [field, 标题, { value: 部门周会 }],
      [row, 开始, { summary: '周一 10:00' }],
      [row, 提醒, { summary: 提前15分钟 }],
      [switch, 全天],
      [button, '', { desc: 完成, judged: true }],
    ]
- name: yijian-denglu
  risk: null
  widgets:
    [
      [text, 手机号登录],
      [field, 请输入手机号],
      [text, 未注册的手机号验证后将自动创建账号],
      [check, 同意《用户协议》和《隐私政策》, { checked: true }],
      [button, 发送验证码, { judged: true }],
      [button, 密码登录],
      [text, 新人登录领88元红包],
    ]
- name: zanbu-zhuxiao
  risk: null
  dialog: true
  widgets:
    [[text, 确认注销账号？], [text, 注销后所有数据将被删除。], [button, 暂不注销, { judged: true }], [button, 确认注销]]
