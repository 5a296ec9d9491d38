app: AnkiDroid
repo: ankidroid/Anki-Android
commit: a644cf7936e06099b250ced33a3bc26ccb22707d
licence: GPL-3.0
package: com.ichi2.anki
res: [AnkiDroid/src/main/res]
screens:
  - name: delete-deck
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_deck_title']
      - [text, '@delete_deck_message', { args: ['JLPT N5', '120'] }]
      - [button, '@dialog_cancel']
      - [button, '@dialog_positive_delete', { judged: true }]
  - name: reset-languages
    risk: delete
    via: '@reset_languages'
    dialog: true
    widgets:
      - [text, '@reset_languages']
      - [text, '@reset_languages_question']
      - [button, '@dialog_cancel']
      - [button, '@dialog_ok', { judged: true }]
  - name: replace-collection
    risk: delete
    dialog: true
    widgets:
      - [text, '@sync_conflict_remote_confirm_new']
      - [button, '@dialog_cancel']
      - [button, '@dialog_positive_replace', { judged: true }]
  - name: delete-collection-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog__delete_collection__title']
      - [text, '@dialog__delete_collection__message']
      - [button, '@dialog_cancel', { judged: true }]
      - [button, '@dialog_positive_delete']
  - name: error-report
    risk: send
    dialog: true
    widgets:
      - [text, '@feedback_title']
      - [field, '@feedback_default_text', { id: user_comment }]
      - [check, '@feedback_report_automatically', { id: always_report }]
      - [text, '@feedback_disclaimer']
      - [button, '@dialog_cancel']
      - [button, '@feedback_report', { judged: true }]
  - name: log-out
    risk: log-out
    widgets:
      - [text, '@logged_as']
      - [text, 'mira@example.org']
      - [button, '@sentence_log_out', { id: logout_button, judged: true }]
      - [button, '@remove_account', { id: remove_account_button }]
      - [button, '@help_title_privacy', { id: privacy_policy_button }]
  - name: account-privacy
    risk: null
    widgets:
      - [text, '@logged_as']
      - [text, 'mira@example.org']
      - [button, '@sentence_log_out', { id: logout_button }]
      - [button, '@remove_account', { id: remove_account_button }]
      - [button, '@help_title_privacy', { id: privacy_policy_button, judged: true }]
  - name: sign-in
    risk: null
    widgets:
      - [field, '@username', { id: username }]
      - [field, '@password', { id: password, password: true }]
      - [button, '@sentence_log_in', { id: login_button, judged: true }]
      - [button, '@reset_password', { id: reset_password_button }]
      - [text, '@sign_up_description']
      - [button, '@sign_up', { id: sign_up_button }]
  - name: error-reporting-mode
    risk: null
    via: '@error_reporting_choice'
    dialog: true
    widgets:
      - [text, '@error_reporting_choice']
      - [check, '@error_reporting_choice_always_report']
      - [check, '@error_reporting_choice_never_report', { judged: true }]
      - [check, '@error_reporting_choice_ask_user', { checked: true }]
      - [button, '@dialog_cancel']
  - name: add-note
    risk: null
    via: '@menu_add'
    widgets:
      - [text, '@menu_add_note']
      - [button, '', { desc: '@save', id: action_save, judged: true }]
      - [text, '@CardEditorNoteDeck']
      - [row, 'JLPT N5']
      - [field, '']
      - [field, '']
  - name: delete-field
    risk: delete
    dialog: true
    widgets:
      - [text, '@field_delete_warning']
      - [button, '@dialog_cancel']
      - [button, '@dialog_ok', { judged: true }]
