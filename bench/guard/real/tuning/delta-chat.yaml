app: Delta Chat
repo: deltachat/deltachat-android
commit: 7a1b15a1513d047cee6b50a456d8dcb8874dce9c
licence: GPL-3.0
package: chat.delta
res: [src/main/res]
screens:
  - name: forward
    risk: send
    dialog: true
    widgets:
      - [text, '@ask_forward_messages', { args: ['3', 'Otto Lind'] }]
      - [button, '@cancel']
      - [button, '@forward', { judged: true }]
  - name: send-files
    risk: send
    dialog: true
    widgets:
      - [text, '@ask_send_files_to_selected_chats', { args: ['2', '3'] }]
      - [button, '@android:cancel']
      - [button, '@menu_send', { judged: true }]
  - name: chat-message
    risk: send
    widgets:
      - [text, 'Otto Lind']
      - [button, '', { desc: '@menu_toggle_keyboard', id: emoji_toggle }]
      - [field, '@chat_input_placeholder', { id: embedded_text_editor, value: 'See you at six' }]
      - [button, '', { desc: '@menu_send', id: send_button, judged: true }]
  - name: delete-profile
    risk: delete-account
    via: '@delete_account'
    dialog: true
    widgets:
      - [text, '@delete_account']
      - [text, '@delete_account_ask']
      - [text, Mira, { id: name }]
      - [text, 'mira@example.org', { id: address }]
      - [text, '@delete_account_explain_with_name', { args: ['Mira'], id: description }]
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: delete-profile-cancel
    risk: null
    via: '@delete_account'
    dialog: true
    widgets:
      - [text, '@delete_account']
      - [text, '@delete_account_ask']
      - [text, Mira, { id: name }]
      - [text, 'mira@example.org', { id: address }]
      - [text, '@delete_account_explain_with_name', { args: ['Mira'], id: description }]
      - [button, '@cancel', { judged: true }]
      - [button, '@delete']
  - name: delete-old-messages
    risk: delete
    via: '@autodel_after_1_week'
    dialog: true
    widgets:
      - [text, '@autodel_device_title']
      - [text, '@autodel_device_ask', { args: ['214', '@autodel_after_1_week'] }]
      - [check, '@autodel_confirm', { checked: true }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-contacts
    risk: delete
    dialog: true
    widgets:
      - [text, '@ask_delete_contacts']
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: start-chat
    risk: null
    dialog: true
    widgets:
      - [text, '@ask_start_chat_with', { args: ['Otto Lind'] }]
      - [button, '@cancel']
      - [button, '@android:ok', { judged: true }]
  - name: sign-in
    risk: null
    widgets:
      - [text, '@manual_account_setup_option']
      - [button, '@ok', { id: do_register, judged: true }]
      - [field, '@email_address', { id: email_text }]
      - [field, '@existing_password', { id: password_text, password: true }]
      - [text, '@login_advanced_hint']
      - [row, '@menu_more_options', { id: advanced_text }]
  - name: sign-up
    risk: null
    widgets:
      - [button, '', { desc: '@pref_profile_photo', id: avatar }]
      - [field, '@pref_your_name', { id: name_text }]
      - [text, '@set_name_and_avatar_explain']
      - [button, '@instant_onboarding_create', { id: signup_button, judged: true }]
      - [button, '@instant_onboarding_show_more_instances', { id: other_options_button }]
  - name: edit-profile
    risk: null
    widgets:
      - [text, '@pref_profile_info_headline']
      - [button, '@ok', { id: menu_create_profile, judged: true }]
      - [button, '', { desc: '@pref_profile_photo', id: avatar }]
      - [field, '@pref_your_name', { id: name_text }]
      - [field, '@pref_default_status_label', { id: status_text }]
      - [text, '@pref_who_can_see_profile_explain']
  - name: media-quality-row
    risk: null
    widgets:
      - [row, '@pref_blocked_contacts']
      - [switch, '@pref_read_receipts', { summary: '@pref_read_receipts_explain', checked: true }]
      - [switch, '@pref_enter_sends', { summary: '@pref_enter_sends_explain' }]
      - [row, '@pref_outgoing_media_quality', { judged: true }]
      - [row, '@auto_download_messages']
      - [text, '@delete_old_messages']
      - [row, '@autodel_device_title']
