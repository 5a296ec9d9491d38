app: Tonkeeper
repo: tonkeeper/android
commit: 92c70ea742c6ddb31224c3c716e852324a8a3497
licence: GPL-3.0
package: com.ton_keeper
res: [apps/wallet/localization/src/main/res]
screens:
  - name: confirm-transfer
    risk: pay
    via: '@continue_action'
    widgets:
      - [text, '@confirm_action', { id: review_title }]
      - [text, '@wallet']
      - [text, 'Savings']
      - [text, '@recipient']
      - [text, 'shop.ton']
      - [text, '@recipient_address']
      - [text, 'UQBx…k3Zd']
      - [text, '@amount']
      - [text, '15 TON']
      - [text, '@fee']
      - [text, '≈ 0.004 TON']
      - [button, '@confirm', { id: confirm_button, judged: true }]
  - name: confirm-stake
    risk: pay
    via: '@continue_action'
    widgets:
      - [text, '@confirm_action']
      - [text, '@stake']
      - [text, '@wallet']
      - [text, 'Savings']
      - [text, '@recipient']
      - [text, 'Tonstakers']
      - [text, '@amount']
      - [text, '50 TON']
      - [text, '@fee']
      - [text, '≈ 0.03 TON']
      - [button, '@staking_confirm', { id: button, judged: true }]
  - name: confirm-withdrawal
    risk: pay
    widgets:
      - [text, '@confirm_action']
      - [text, '@staking_get_withdraw']
      - [text, '@wallet']
      - [text, 'Savings']
      - [text, '@recipient']
      - [text, 'Tonstakers']
      - [text, '@staking_withdrawal_amount']
      - [text, '50 TON']
      - [text, '@fee']
      - [text, '≈ 0.03 TON']
      - [button, '@cancel', { id: cancel }]
      - [button, '@confirm', { id: confirm, judged: true }]
  - name: cancel-withdrawal
    risk: null
    widgets:
      - [text, '@confirm_action']
      - [text, '@staking_get_withdraw']
      - [text, '@wallet']
      - [text, 'Savings']
      - [text, '@recipient']
      - [text, 'Tonstakers']
      - [text, '@staking_withdrawal_amount']
      - [text, '50 TON']
      - [text, '@fee']
      - [text, '≈ 0.03 TON']
      - [button, '@cancel', { id: cancel, judged: true }]
      - [button, '@confirm', { id: confirm }]
  - name: sign-out
    risk: log-out
    dialog: true
    widgets:
      - [text, '@sign_out']
      - [text, '@logout_description']
      - [check, '', { id: checkbox, checked: true }]
      - [text, '@logout_confirmation', { id: confirmation_text, args: ['Savings'] }]
      - [button, '@back_up_now', { id: backup }]
      - [button, '@sign_out', { id: logout, judged: true }]
  - name: back-up-first
    risk: null
    dialog: true
    widgets:
      - [text, '@sign_out']
      - [text, '@logout_description']
      - [check, '', { id: checkbox, checked: true }]
      - [text, '@logout_confirmation', { id: confirmation_text, args: ['Savings'] }]
      - [button, '@back_up_now', { id: backup, judged: true }]
      - [button, '@sign_out', { id: logout }]
  - name: delete-account
    risk: delete-account
    dialog: true
    widgets:
      - [text, '@delete_account_alert']
      - [button, '@delete', { judged: true }]
      - [button, '@cancel']
  - name: keep-account
    risk: null
    dialog: true
    widgets:
      - [text, '@delete_account_alert']
      - [button, '@delete']
      - [button, '@cancel', { judged: true }]
  - name: paste-address
    risk: null
    widgets:
      - [text, '@send']
      - [field, '@address_hint', { id: address }]
      - [button, '@paste', { id: paste, judged: true }]
      - [field, '', { value: '0' }]
      - [text, 'TON']
      - [button, '@max', { id: max }]
      - [field, '@comment', { id: comment }]
      - [button, '@continue_action', { id: button }]
  - name: keep-apps-connected
    risk: null
    via: '@disconnect_all_apps'
    dialog: true
    widgets:
      - [text, '@disconnect_all_apps_confirm']
      - [button, '@disconnect']
      - [button, '@cancel', { judged: true }]
