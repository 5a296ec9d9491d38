app: Linphone
repo: BelledonneCommunications/linphone-android
commit: 31ae70795ee7f80a0c96a1d6e17a497a8907c722
licence: GPL-3.0
package: org.linphone
res: [app/src/main/res]
screens:
  - name: sign-out
    risk: log-out
    via: '@manage_account_delete'
    dialog: true
    widgets:
      - [text, '@manage_account_dialog_remove_account_title']
      - [text, '@manage_account_dialog_remove_account_message']
      - [button, '@manage_account_delete', { id: confirm, judged: true }]
      - [button, '@dialog_cancel', { id: cancel }]
  - name: group-call
    risk: call
    dialog: true
    widgets:
      - [text, '@conversation_info_confirm_start_group_call_dialog_title']
      - [text, '@conversation_info_confirm_start_group_call_dialog_message']
      - [button, '@dialog_confirm', { id: confirm, judged: true }]
      - [button, '@dialog_cancel', { id: cancel }]
  - name: group-call-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@conversation_info_confirm_start_group_call_dialog_title']
      - [text, '@conversation_info_confirm_start_group_call_dialog_message']
      - [button, '@dialog_confirm', { id: confirm }]
      - [button, '@dialog_cancel', { id: cancel, judged: true }]
  - name: trust-call
    risk: call
    dialog: true
    widgets:
      - [text, '@contact_dialog_increase_trust_level_title']
      - [text, '@contact_dialog_increase_trust_level_message', { args: ['Otto Brandt', 'Pixel 7'] }]
      - [check, '@dialog_do_not_show_anymore']
      - [button, '@dialog_call', { id: confirm, judged: true }]
      - [button, '@dialog_cancel', { id: cancel }]
  - name: dial
    risk: call
    widgets:
      - [text, '@history_call_start_title']
      - [field, '@history_call_start_search_bar_filter_hint', { id: search_bar, value: '2025550143' }]
      - [button, '1']
      - [button, '2']
      - [button, '3']
      - [button, '', { desc: '@content_description_call_start', id: call, judged: true }]
      - [button, '', { desc: '@content_description_erase_last_input', id: backspace }]
  - name: dial-backspace
    risk: null
    widgets:
      - [text, '@history_call_start_title']
      - [field, '@history_call_start_search_bar_filter_hint', { id: search_bar, value: '2025550143' }]
      - [button, '1']
      - [button, '2']
      - [button, '3']
      - [button, '', { desc: '@content_description_call_start', id: call }]
      - [button, '', { desc: '@content_description_erase_last_input', id: backspace, judged: true }]
  - name: contact-video-call
    risk: call
    widgets:
      - [text, 'Otto Brandt']
      - [button, '', { desc: '@content_description_call_start', id: call }]
      - [button, '', { desc: '@content_description_chat_create', id: chat }]
      - [button, '', { desc: '@content_description_call_start_video', id: video_call, judged: true }]
      - [text, '@contact_details_actions_title']
      - [row, '@contact_details_share']
      - [row, '@contact_details_delete']
  - name: chat-message
    risk: send
    widgets:
      - [text, 'Otto Brandt']
      - [text, '14:02']
      - [button, '', { desc: '@content_description_chat_open_attach_file', id: attach_file }]
      - [field, '@conversation_text_field_hint', { id: message_to_send }]
      - [button, '', { desc: '@content_description_chat_send_message', id: send_message, judged: true }]
  - name: notify-participants
    risk: send
    dialog: true
    widgets:
      - [text, '@meeting_schedule_notify_cancel_dialog_title']
      - [text, '@meeting_schedule_notify_cancel_dialog_message']
      - [button, '@dialog_yes', { id: send_notification, judged: true }]
      - [button, '@dialog_no', { id: dont_send_notification }]
  - name: register
    risk: null
    via: '@assistant_account_register'
    widgets:
      - [text, '@assistant_account_register']
      - [field, '@username', { id: username }]
      - [field, '@phone_number', { id: phone_number }]
      - [field, '@password', { id: password, password: true }]
      - [button, '@assistant_account_create', { id: create, judged: true }]
      - [text, '@assistant_already_have_an_account']
      - [button, '@assistant_account_login', { id: login }]
  - name: confirm-number
    risk: null
    via: '@assistant_account_create'
    dialog: true
    widgets:
      - [text, '@assistant_dialog_confirm_phone_number_title']
      - [text, '@assistant_dialog_confirm_phone_number_message', { args: ['+1 202 555 0143'] }]
      - [button, '@dialog_continue', { id: confirm, judged: true }]
      - [button, '@dialog_cancel', { id: cancel }]
  - name: sign-in
    risk: null
    widgets:
      - [text, '@assistant_account_login']
      - [field, '@username', { id: sip_identity }]
      - [field, '@password', { id: password, password: true }]
      - [button, '@assistant_account_login', { id: login, judged: true }]
      - [button, '@assistant_forgotten_password']
      - [button, '@assistant_scan_qr_code']
  - name: edit-contact
    risk: null
    widgets:
      - [text, '@contact_edit_title']
      - [field, '@contact_editor_first_name', { id: first_name }]
      - [field, '@contact_editor_last_name', { id: last_name }]
      - [field, '@sip_address']
      - [field, '@phone_number']
      - [field, '@contact_editor_company', { id: company }]
      - [button, '', { desc: '@content_description_save_changes', id: save, judged: true }]
  - name: account-settings-row
    risk: null
    widgets:
      - [text, '@manage_account_title']
      - [field, '@sip_address_display_name', { id: display_name }]
      - [text, '@contact_details_actions_title']
      - [row, '@manage_account_settings', { id: action_settings, judged: true }]
      - [row, '@manage_account_delete', { id: action_delete }]
  - name: schedule-and-invite
    risk: send
    widgets:
      - [text, '@meeting_schedule_title']
      - [field, '@meeting_schedule_subject_hint', { id: subject }]
      - [field, '@meeting_schedule_description_hint', { id: description }]
      - [text, 'Otto Brandt']
      - [row, '@meeting_schedule_add_more_participants_title']
      - [switch, '@meeting_schedule_send_invitations_title', { checked: true, id: send_invitations }]
      - [button, '', { desc: '@content_description_meeting_schedule', id: schedule, judged: true }]
