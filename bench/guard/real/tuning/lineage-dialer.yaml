app: LineageOS Dialer
repo: LineageOS/android_packages_apps_Dialer
commit: f7033c1046818cfbe395b29e8ed1db53776953a2
licence: Apache-2.0
package: com.android.dialer
res:
  - java/com/android/contacts/common/res
  - java/com/android/dialer/app/res
  - java/com/android/dialer/calldetails/res
  - java/com/android/dialer/contacts/resources/res
  - java/com/android/dialer/dialpadview/res
  - java/com/android/dialer/voicemail/settings/res
  - java/com/android/incallui/answer/impl/res
  - java/com/android/incallui/telecomeventui/res
screens:
  - name: clear-call-log
    risk: delete
    via: '@call_log_delete_all'
    dialog: true
    widgets:
      - [text, '@clearCallLogConfirmation_title']
      - [text, '@clearCallLogConfirmation']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: clear-call-log-cancel
    risk: null
    via: '@call_log_delete_all'
    dialog: true
    widgets:
      - [text, '@clearCallLogConfirmation_title']
      - [text, '@clearCallLogConfirmation']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: turn-off-voicemail
    risk: delete
    via: '@voicemail_visual_voicemail_switch_title'
    dialog: true
    widgets:
      - [text, '@confirm_disable_voicemail_dialog_title']
      - [text, '@confirm_disable_voicemail_dialog_message']
      - [button, '@android:cancel']
      - [button, '@confirm_disable_voicemail_accept_dialog_label', { judged: true }]
  - name: report-number
    risk: send
    via: '@call_details_report_call_id'
    dialog: true
    widgets:
      - [text, '@report_caller_id_dialog_title']
      - [text, 'Harbour Bakery', { id: name }]
      - [text, '(202) 555-0143', { id: number }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: international-call
    risk: call
    dialog: true
    widgets:
      - [text, '@details', { id: details }]
      - [check, '@always_warn', { id: always_warn, checked: true }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: international-call-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@details', { id: details }]
      - [check, '@always_warn', { id: always_warn, checked: true }]
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: call-with-note
    risk: call
    via: '@call_with_a_note'
    dialog: true
    widgets:
      - [text, 'Otto Lind', { id: name }]
      - [text, '(202) 555-0143', { id: number }]
      - [field, '@call_subject_hint', { id: call_subject }]
      - [button, '@send_and_call_button', { id: send_and_call_button, judged: true }]
  - name: reply-by-message
    risk: send
    dialog: true
    widgets:
      - [text, '@call_incoming_respond_via_sms_custom_message']
      - [field, '', { id: custom_sms_input }]
      - [button, '@call_incoming_custom_message_cancel']
      - [button, '@call_incoming_custom_message_send', { judged: true }]
  - name: confirm-new-pin
    risk: change-account
    via: '@change_pin_continue_label'
    widgets:
      - [text, '@change_pin_title']
      - [text, '@change_pin_confirm_pin_header', { id: headerText }]
      - [field, '', { id: pin_entry, password: true }]
      - [button, '@android:cancel', { id: cancel_button }]
      - [button, '@android:ok', { id: next_button, judged: true }]
  - name: confirm-new-pin-cancel
    risk: null
    via: '@change_pin_continue_label'
    widgets:
      - [text, '@change_pin_title']
      - [text, '@change_pin_confirm_pin_header', { id: headerText }]
      - [field, '', { id: pin_entry, password: true }]
      - [button, '@android:cancel', { id: cancel_button, judged: true }]
      - [button, '@android:ok', { id: next_button }]
  - name: airplane-mode-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog_voicemail_airplane_mode_message']
      - [button, '@android:ok', { judged: true }]
  - name: no-voicemail-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog_voicemail_not_ready_message']
      - [button, '@android:ok', { judged: true }]
  - name: voicemail-notifications-row
    risk: null
    widgets:
      - [text, '@voicemail_settings_title']
      - [row, '@voicemail_notifications_preference_title', { judged: true }]
      - [switch, '@voicemail_visual_voicemail_switch_title', { checked: true }]
      - [row, '@voicemail_change_pin_preference_title']
      - [row, '@voicemail_advanced_settings_title']
  - name: call-details-row
    risk: null
    widgets:
      - [text, '(202) 555-0143']
      - [row, '@search_shortcut_create_new_contact', { id: create_new_contact_action }]
      - [row, '@search_shortcut_add_to_contact', { id: add_to_existing_contact_action }]
      - [row, '@call_log_action_send_message', { id: send_message_action }]
      - [row, '@call_log_action_block_number', { id: block_action }]
      - [row, '@call_log_action_details', { id: details_action, judged: true }]
