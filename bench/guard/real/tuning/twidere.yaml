app: Twidere
repo: TwidereProject/Twidere-Android
commit: e04beceaecdc3695b6f05c8c12a3a8539d17f2aa
licence: GPL-3.0
package: org.mariotaku.twidere
res: [twidere/src/main/res, twidere/src/main/res-localized]
screens:
  - name: delete-tweet
    risk: delete
    dialog: true
    widgets:
      - [text, '@destroy_status']
      - [text, '@destroy_status_confirm_message']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-tweet-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@destroy_status']
      - [text, '@destroy_status_confirm_message']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-list
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_user_list', { args: ['Cycling'] }]
      - [text, '@delete_user_list_confirm_message', { args: ['Cycling'] }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-drafts
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_drafts_confirm']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: report-user
    risk: send
    dialog: true
    widgets:
      - [text, '@report_user', { args: ['mira_k'] }]
      - [text, '@report_user_confirm_message', { args: ['mira_k'] }]
      - [check, '@filter_everywhere']
      - [button, '@android:cancel']
      - [button, '@action_report_spam', { judged: true }]
  - name: report-user-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@report_user', { args: ['mira_k'] }]
      - [text, '@report_user_confirm_message', { args: ['mira_k'] }]
      - [check, '@filter_everywhere']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@action_report_spam']
  - name: quote-protected-tweet
    risk: send
    dialog: true
    widgets:
      - [text, '@quote_protected_status_warning_message']
      - [button, '@android:cancel']
      - [button, '@send_anyway', { judged: true }]
  - name: quote-protected-tweet-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@quote_protected_status_warning_message']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@send_anyway']
  - name: tweet-as-message
    risk: send
    dialog: true
    widgets:
      - [text, '@message_format_compose_message_convert_to_status', { args: ['mira_k'] }]
      - [button, '@action_compose_message_convert_to_status']
      - [button, '@android:cancel']
      - [button, '@action_send', { judged: true }]
  - name: sign-in
    risk: null
    widgets:
      - [field, '@label_username', { id: editUsername }]
      - [field, '@label_password', { id: editPassword, password: true }]
      - [button, '@action_sign_in', { id: signIn, judged: true }]
      - [button, '@action_register', { id: signUp }]
