app: Proton Mail
repo: ProtonMail/proton-mail-android
commit: 215edbf4f9a80efc2f683005a4df36f511d272a9
licence: GPL-3.0
package: ch.protonmail.android
res: [app/src/main/res]
screens:
  - name: send-without-subject
    risk: send
    dialog: true
    widgets:
      - [text, '@compose']
      - [text, '@no_subject']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: send-without-subject-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@compose']
      - [text, '@no_subject']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: report-phishing
    risk: send
    via: '@report_phishing'
    dialog: true
    widgets:
      - [text, '@phishing_dialog_title']
      - [text, '@phishing_dialog_message']
      - [button, '@cancel']
      - [button, '@send', { judged: true }]
  - name: report-phishing-cancel
    risk: null
    via: '@report_phishing'
    dialog: true
    widgets:
      - [text, '@phishing_dialog_title']
      - [text, '@phishing_dialog_message']
      - [button, '@cancel', { judged: true }]
      - [button, '@send']
  - name: empty-folder
    risk: delete
    via: '@empty_folder'
    dialog: true
    widgets:
      - [text, '@empty_folder']
      - [text, '@are_you_sure_empty']
      - [button, '@no']
      - [button, '@ok', { judged: true }]
  - name: remove-contact
    risk: delete
    dialog: true
    widgets:
      - [text, '@confirm']
      - [text, '@delete_contact', { args: ['Mira'] }]
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-labels
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_label_confirmation_title']
      - [text, '@delete_label_confirmation_message']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: sign-out
    risk: log-out
    dialog: true
    widgets:
      - [text, '@sign_out_question']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: storage-nearly-full
    risk: null
    dialog: true
    widgets:
      - [text, '@storage_limit_warning_title']
      - [text, '@storage_limit_approaching_text']
      - [button, '@dont_remind_again']
      - [button, '@ok', { judged: true }]
  - name: storage-full
    risk: null
    dialog: true
    widgets:
      - [text, '@storage_limit_warning_title']
      - [text, '@storage_limit_reached_text']
      - [button, '@learn_more']
      - [button, '@ok', { judged: true }]
  - name: paid-address-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@info']
      - [text, '@error_can_not_send_from_this_address', { args: ['mira@example.org'] }]
      - [button, '@ok', { judged: true }]
  - name: suspected-link
    risk: null
    dialog: true
    widgets:
      - [text, '@details_hyperlink_phishing_dialog_title']
      - [text, '@details_hyperlink_phishing_dialog_content', { args: ['https://example.org/login'] }]
      - [button, '@details_hyperlink_phishing_dialog_cancel_action', { judged: true }]
      - [button, '@details_hyperlink_phishing_dialog_confirm_action']
