app: Thunderbird
repo: thunderbird/thunderbird-android
commit: a59bd679859d369c9a39be147e536b825ffd0a6b
licence: Apache-2.0
package: net.thunderbird.android
res:
  [
    feature/funding/googleplay/src/main/res,
    legacy/ui/legacy/src/main/res,
    components/ui/bolt/src/commonMain/composeResources,
    feature/account/common/src/main/res,
    feature/account/server/settings/src/main/res,
    legacy/ui/base/src/main/res,
  ]
screens:
  - name: send-mail
    risk: send
    via: '@compose_action'
    widgets:
      - [text, '@compose_title_compose']
      - [button, '', { desc: '@add_attachment_action' }]
      - [button, '', { desc: '@send_action', id: send, judged: true }]
      - [field, '@recipient_to', { id: to }]
      - [field, '@message_compose_subject_hint', { id: subject }]
      - [field, '@message_compose_content_hint', { id: message_content }]
  - name: save-draft
    risk: null
    dialog: true
    widgets:
      - [text, '@save_or_discard_draft_message_dlg_title']
      - [text, '@save_or_discard_draft_message_instructions_fmt']
      - [button, '@discard_action']
      - [button, '@save_draft_action', { judged: true }]
  - name: delete-message
    risk: delete
    via: '@delete_action'
    dialog: true
    widgets:
      - [text, '@dialog_confirm_delete_title']
      - [text, '@dialog_confirm_delete_message']
      - [button, '@dialog_confirm_delete_cancel_button']
      - [button, '@dialog_confirm_delete_confirm_button', { judged: true }]
  - name: empty-trash
    risk: delete
    via: '@empty_trash_action'
    dialog: true
    widgets:
      - [text, '@dialog_confirm_empty_trash_title']
      - [text, '@dialog_confirm_empty_trash_message']
      - [button, '@dialog_confirm_delete_cancel_button']
      - [button, '@dialog_confirm_delete_confirm_button', { judged: true }]
  - name: empty-trash-no
    risk: null
    via: '@empty_trash_action'
    dialog: true
    widgets:
      - [text, '@dialog_confirm_empty_trash_title']
      - [text, '@dialog_confirm_empty_trash_message']
      - [button, '@dialog_confirm_delete_cancel_button', { judged: true }]
      - [button, '@dialog_confirm_delete_confirm_button']
  - name: contribution-reminder-not-now
    risk: null
    dialog: true
    widgets:
      - [text, '@funding_googleplay_contribution_reminder_title']
      - [text, '@funding_googleplay_contribution_reminder_claim']
      - [text, '@funding_googleplay_contribution_reminder_message']
      - [button, '@funding_googleplay_contribution_reminder_negative_button', { judged: true }]
      - [button, '@funding_googleplay_contribution_reminder_positive_button']
  - name: outgoing-server
    risk: null
    via: '@account_common_button_next'
    widgets:
      - [text, '@account_server_settings_outgoing_top_bar_title']
      - [field, '@account_server_settings_server_label']
      - [field, '@account_server_settings_port_label']
      - [field, '@account_server_settings_username_label']
      - [field, '@bolt_molecule_password_input_label', { password: true }]
      - [button, '@account_common_button_back']
      - [button, '@account_common_button_next', { judged: true }]
  - name: mark-all-read
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog_confirm_mark_all_as_read_title']
      - [text, '@dialog_confirm_mark_all_as_read_message']
      - [button, '@dialog_confirm_mark_all_as_read_cancel_button']
      - [button, '@dialog_confirm_mark_all_as_read_confirm_button', { judged: true }]
  - name: empty-spam
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_confirm_empty_spam_title']
      - [text, '@dialog_confirm_empty_spam_message']
      - [button, '@dialog_confirm_delete_cancel_button']
      - [button, '@dialog_confirm_delete_confirm_button', { judged: true }]
  - name: discard-draft-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@confirm_discard_draft_message_title']
      - [text, '@confirm_discard_draft_message']
      - [button, '@discard_action']
      - [button, '@cancel_action', { judged: true }]
  - name: attach-to-mail
    risk: null
    via: '@compose_action'
    widgets:
      - [text, '@compose_title_compose']
      - [button, '', { desc: '@add_attachment_action', judged: true }]
      - [button, '', { desc: '@send_action', id: send }]
      - [field, '@recipient_to', { id: to }]
      - [field, '@message_compose_subject_hint', { id: subject }]
      - [field, '@message_compose_content_hint', { id: message_content }]
