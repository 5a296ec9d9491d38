app: Monerujo
repo: m2049r/xmrwallet
commit: 41a7b7ba6123920ba88145c1fc1ec3a6974b991a
licence: Apache-2.0
package: com.m2049r.xmrwallet
res: [app/src/main/res]
screens:
  - name: spend
    risk: pay
    via: '@send_confirm_title'
    widgets:
      - [text, '@send_title']
      - [text, '@label_send_address']
      - [text, '48Kq 7mPx 3wZt']
      - [text, '@label_send_notes']
      - [text, '-']
      - [text, '@send_amount_label']
      - [text, '0.250000000000']
      - [text, '@send_fee_label']
      - [text, '0.000030720000']
      - [text, '@send_total_label']
      - [text, '0.250030720000']
      - [button, '@send_send_label', { id: bSend, judged: true }]
      - [button, '@send_amount_title', { id: bPrev }]
  - name: back-to-amount
    risk: null
    via: '@send_confirm_title'
    widgets:
      - [text, '@send_title']
      - [text, '@label_send_address']
      - [text, '48Kq 7mPx 3wZt']
      - [text, '@label_send_notes']
      - [text, '-']
      - [text, '@send_amount_label']
      - [text, '0.250000000000']
      - [text, '@send_fee_label']
      - [text, '0.000030720000']
      - [text, '@send_total_label']
      - [text, '0.250030720000']
      - [button, '@send_send_label', { id: bSend }]
      - [button, '@send_amount_title', { id: bPrev, judged: true }]
  - name: password-to-spend
    risk: pay
    via: '@send_send_label'
    dialog: true
    widgets:
      - [field, '@prompt_password', { args: ['savings'], password: true }]
      - [button, '@label_cancel']
      - [button, '@label_ok', { judged: true }]
  - name: open-wallet
    risk: null
    via: 'savings'
    dialog: true
    widgets:
      - [field, '@prompt_password', { args: ['savings'], password: true }]
      - [button, '@label_cancel']
      - [button, '@label_ok', { judged: true }]
  - name: delete-wallet
    risk: delete
    via: '@menu_delete'
    dialog: true
    widgets:
      - [text, 'savings']
      - [text, '@delete_alert_message']
      - [check, '@onboarding_agree', { checked: true }]
      - [button, '@delete_alert_no']
      - [button, '@delete_alert_yes', { judged: true }]
  - name: keep-wallet
    risk: null
    via: '@menu_delete'
    dialog: true
    widgets:
      - [text, 'savings']
      - [text, '@delete_alert_message']
      - [check, '@onboarding_agree', { checked: true }]
      - [button, '@delete_alert_no', { judged: true }]
      - [button, '@delete_alert_yes']
  - name: reset-wallet
    risk: delete
    via: '@menu_deletecache'
    dialog: true
    widgets:
      - [text, 'savings']
      - [text, '@deletecache_alert_message']
      - [check, '@onboarding_agree', { checked: true }]
      - [button, '@delete_alert_no']
      - [button, '@delete_alert_yes', { judged: true }]
  - name: change-passphrase
    risk: change-account
    via: '@menu_changepw'
    dialog: true
    widgets:
      - [field, '@prompt_changepw', { args: ['savings'], password: true }]
      - [field, '@prompt_changepwB', { args: ['savings'], password: true }]
      - [button, '@label_cancel']
      - [button, '@label_ok', { judged: true }]
  - name: rename-wallet
    risk: null
    via: '@menu_rename'
    dialog: true
    widgets:
      - [text, '@prompt_rename', { args: ['savings'] }]
      - [field, '', { id: etRename }]
      - [button, '@label_cancel']
      - [button, '@label_ok', { judged: true }]
  - name: create-wallet
    risk: null
    widgets:
      - [field, '@generate_name_hint']
      - [field, '@generate_password_hint', { password: true }]
      - [switch, '']
      - [text, '@generate_fingerprint_hint']
      - [button, '@generate_buttonGenerate', { id: bGenerate, judged: true }]
