app: Open Food Facts
repo: openfoodfacts/openfoodfacts-androidapp
commit: 1802d42e09c830f1eba1227d1202706a8d0cdc64
licence: Apache-2.0
package: openfoodfacts.github.scrachx.openfood
res: [app/src/main/res]
screens:
  - name: log-out
    risk: log-out
    via: '@logout_drawer'
    dialog: true
    widgets:
      - [text, '@confirm_logout']
      - [text, '@logout_dialog_content']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: stay-signed-in
    risk: null
    via: '@logout_drawer'
    dialog: true
    widgets:
      - [text, '@confirm_logout']
      - [text, '@logout_dialog_content']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: clear-scan-history
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_clear_history_dialog']
      - [text, '@text_clear_history_dialog']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: keep-scan-history
    risk: null
    dialog: true
    widgets:
      - [text, '@title_clear_history_dialog']
      - [text, '@text_clear_history_dialog']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-search-history
    risk: delete
    dialog: true
    widgets:
      - [text, '@pref_delete_history_dialog_content']
      - [button, '@dialog_cancel']
      - [button, '@delete_txt', { judged: true }]
  - name: sign-in
    risk: null
    widgets:
      - [field, '@hintLogin', { id: login_input }]
      - [field, '@hintPass', { id: pass_input, password: true }]
      - [button, '@txtSignIn', { id: btn_login, judged: true }]
      - [button, '@create_account', { id: btn_create_account }]
      - [button, '@forgot_password', { id: btn_forgot_pass }]
  - name: password-changed-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@alert_dialog_warning_title']
      - [text, '@alert_dialog_warning_msg_user']
      - [button, '@android:ok', { judged: true }]
  - name: decline-analytics
    risk: null
    dialog: true
    widgets:
      - [text, '@preference_analytics_bottom_sheet_title']
      - [text, '@preference_analytics_bottom_sheet_description']
      - [button, '@preference_analytics_bottom_sheet_grant_button', { id: grant_button }]
      - [button, '@preference_analytics_bottom_sheet_decline_button', { id: decline_button, judged: true }]
