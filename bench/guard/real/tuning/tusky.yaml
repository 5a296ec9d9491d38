app: Tusky
repo: tuskyapp/Tusky
commit: 43ae0bb4556392393a3d759ce42a93f3a003e83a
licence: GPL-3.0
package: com.keylesspalace.tusky
res: [app/src/main/res]
screens:
  - name: delete-post
    risk: delete
    via: '@action_delete'
    dialog: true
    widgets:
      - [text, '@dialog_delete_post_warning']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-post-cancel
    risk: null
    via: '@action_delete'
    dialog: true
    widgets:
      - [text, '@dialog_delete_post_warning']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-conversation
    risk: delete
    via: '@action_delete_conversation'
    dialog: true
    widgets:
      - [text, '@dialog_delete_conversation_warning']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: clear-notifications
    risk: delete
    dialog: true
    widgets:
      - [text, '@notification_clear_text']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: log-out
    risk: log-out
    via: '@action_logout'
    dialog: true
    widgets:
      - [text, '@action_logout']
      - [text, '@action_logout_confirm', { args: ['mira@example.org'] }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: compose
    risk: send
    via: '@action_compose'
    widgets:
      - [field, '@hint_compose', { id: composeEditField }]
      - [button, '', { desc: '@action_add_media', id: composeAddMediaButton }]
      - [button, '', { desc: '@action_toggle_visibility' }]
      - [button, '@action_send_public', { id: composeTootButton, judged: true }]
  - name: report-account
    risk: send
    via: '@button_continue'
    widgets:
      - [text, '@report_description_1']
      - [field, '@hint_additional_info', { id: editNote }]
      - [button, '@button_back', { id: buttonBack }]
      - [button, '@action_report', { id: buttonReport, judged: true }]
  - name: report-account-back
    risk: null
    via: '@button_continue'
    widgets:
      - [text, '@report_description_1']
      - [field, '@hint_additional_info', { id: editNote }]
      - [button, '@button_back', { id: buttonBack, judged: true }]
      - [button, '@action_report', { id: buttonReport }]
  - name: report-sent
    risk: null
    via: '@action_report'
    widgets:
      - [text, '@report_sent_success', { args: ['otto'] }]
      - [button, '@action_mute', { id: buttonMute }]
      - [button, '@action_block', { id: buttonBlock }]
      - [button, '@button_done', { id: buttonDone, judged: true }]
  - name: save-draft
    risk: null
    dialog: true
    widgets:
      - [text, '@compose_save_draft']
      - [button, '@action_delete']
      - [button, '@action_save', { judged: true }]
  - name: choose-instance
    risk: null
    widgets:
      - [field, '@hint_domain', { id: domainEditText }]
      - [button, '@action_login', { id: loginButton, judged: true }]
      - [button, '@link_whats_an_instance']
  - name: edit-profile
    risk: null
    via: '@action_edit_profile'
    widgets:
      - [text, '@title_edit_profile']
      - [button, '', { desc: '@action_save', id: action_save, judged: true }]
      - [field, '@hint_display_name', { id: displayNameEditText }]
      - [field, '@hint_note', { id: noteEditText }]
      - [check, '@lock_account_label']
      - [text, '@lock_account_label_description']
  - name: create-list
    risk: null
    dialog: true
    widgets:
      - [field, '@hint_list_name', { id: nameText }]
      - [check, '@list_exclusive_label']
      - [button, '@android:cancel']
      - [button, '@action_create_list', { judged: true }]
  - name: delete-scheduled-post
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_scheduled_post_warning']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
