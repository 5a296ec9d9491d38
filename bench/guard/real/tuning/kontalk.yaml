app: Kontalk
repo: kontalk/androidclient
commit: 91bc1b36bfe84c359e99e2745984f7276bdb1493
licence: GPL-3.0
package: org.kontalk
res: [app/src/main/res]
screens:
  - name: delete-account
    risk: delete-account
    via: '@pref_delete_account'
    dialog: true
    widgets:
      - [text, '@pref_delete_account']
      - [text, '@msg_delete_account']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-account-cancel
    risk: null
    via: '@pref_delete_account'
    dialog: true
    widgets:
      - [text, '@pref_delete_account']
      - [text, '@msg_delete_account']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: change-key-password
    risk: change-account
    via: '@pref_change_passphrase'
    dialog: true
    widgets:
      - [text, '@pref_change_passphrase']
      - [text, '@title_password1']
      - [field, '', { password: true }]
      - [text, '@title_password2']
      - [field, '', { password: true }]
      - [button, '@android:ok', { judged: true }]
  - name: delete-messages
    risk: delete
    dialog: true
    widgets:
      - [text, '@confirm_will_delete_messages']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-chat
    risk: delete
    dialog: true
    widgets:
      - [text, '@confirm_will_delete_thread']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-all-chats
    risk: delete
    dialog: true
    widgets:
      - [text, '@confirm_will_delete_all']
      - [check, '@delete_threads_leave_any_groups']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-all-chats-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@confirm_will_delete_all']
      - [check, '@delete_threads_leave_any_groups']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: verify-number
    risk: null
    via: '@button_validate'
    widgets:
      - [text, '@code_validation_intro']
      - [text, '@code_validation_intro2']
      - [field, '@hint_validation_code', { id: validation_code }]
      - [button, '@button_validation_register', { id: send_button, judged: true }]
      - [text, '@code_validation_intro3']
  - name: wrong-password
    risk: null
    dialog: true
    widgets:
      - [text, '@err_password_invalid']
      - [button, '@android:ok', { judged: true }]
  - name: authentication-error
    risk: null
    dialog: true
    widgets:
      - [text, '@title_auth_error']
      - [text, '@msg_auth_error']
      - [button, '@android:ok', { judged: true }]
