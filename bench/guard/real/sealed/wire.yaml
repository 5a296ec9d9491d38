app: Wire
repo: wireapp/wire-android
commit: d34c49fc99a00c9bfa5e12609616317d8567952d
licence: GPL-3.0
package: com.wire
res: [app/src/main/res]
screens:
  - name: change-email
    risk: change-account
    via: '@settings_myaccount_email'
    widgets:
      - [text, '@create_account_email_title']
      - [text, '@settings_myaccount_email_description']
      - [field, '@email_label', { value: 'jonas@example.org' }]
      - [button, '@label_save', { judged: true }]
  - name: profile-name
    risk: null
    via: '@settings_myaccount_display_name'
    widgets:
      - [text, '@settings_myaccount_display_name_title']
      - [text, '@settings_myaccount_display_name_description']
      - [field, '@settings_myaccount_display_name']
      - [button, '@label_save', { judged: true }]
  - name: delete-account
    risk: delete-account
    via: '@settings_myaccount_logout'
    dialog: true
    widgets:
      - [text, '@delete_acount_dialog_title']
      - [text, '@delete_acount_dialog_text']
      - [button, '@cancel_login_button_label']
      - [button, '@label_continue', { judged: true }]
  - name: delete-account-cancel
    risk: null
    via: '@settings_myaccount_logout'
    dialog: true
    widgets:
      - [text, '@delete_acount_dialog_title']
      - [text, '@delete_acount_dialog_text']
      - [button, '@cancel_login_button_label', { judged: true }]
      - [button, '@label_continue']
  - name: remove-device
    risk: change-account
    dialog: true
    widgets:
      - [text, '@remove_device_dialog_title']
      - [text, 'Pixel 6']
      - [text, '@remove_device_id_and_time_label', { args: ['4F 2A 9C 11', '2026-05-03'] }]
      - [field, '@login_password_label', { password: true }]
      - [button, '@label_cancel']
      - [button, '@label_remove', { judged: true }]
  - name: call-group
    risk: call
    via: '@content_description_conversation_phone_icon'
    dialog: true
    widgets:
      - [text, '@calling_confirm_start_call_title_dialog']
      - [text, '@calling_confirm_start_call_description_dialog', { args: ['12'] }]
      - [button, '@label_cancel']
      - [button, '@calling_confirm_start_call_action_dialog', { judged: true }]
  - name: call-icon
    risk: call
    widgets:
      - [text, 'Nadia Rahman']
      - [button, '', { desc: '@content_description_conversation_phone_icon', judged: true }]
      - [text, '17:45']
      - [field, '@label_type_a_message']
  - name: message
    risk: send
    widgets:
      - [text, 'Nadia Rahman']
      - [button, '', { desc: '@content_description_conversation_phone_icon' }]
      - [text, '17:45']
      - [field, '@label_type_a_message']
      - [button, '', { desc: '@content_description_attachment_item' }]
      - [button, '', { desc: '@content_description_send_button', judged: true }]
  - name: formatting-options
    risk: null
    widgets:
      - [text, 'Nadia Rahman']
      - [button, '', { desc: '@content_description_conversation_phone_icon' }]
      - [text, '17:45']
      - [field, '@label_type_a_message']
      - [button, '', { desc: '@content_description_conversation_enable_rich_text_mode', judged: true }]
      - [button, '', { desc: '@content_description_send_button' }]
  - name: call-unavailable-notice
    risk: null
    via: '@content_description_conversation_phone_icon'
    dialog: true
    widgets:
      - [text, '@calling_feature_unavailable_title_alert']
      - [text, '@calling_feature_unavailable_message_alert']
      - [button, '@label_ok', { judged: true }]
  - name: account-details
    risk: null
    widgets:
      - [text, '@create_personal_account_details_text']
      - [field, '@create_account_details_first_name_label']
      - [field, '@create_account_details_last_name_label']
      - [field, '@login_password_label', { password: true }]
      - [text, '@create_account_details_password_description']
      - [field, '@create_account_details_confirm_password_label', { password: true }]
      - [button, '@label_continue', { judged: true }]
  - name: unlock
    risk: null
    widgets:
      - [text, '@settings_enter_lock_screen_title']
      - [field, '@settings_set_lock_screen_passcode_label', { password: true }]
      - [button, '@settings_enter_lock_screen_forgot_passcode_label']
      - [button, '@settings_enter_lock_screen_unlock_button_label', { judged: true }]
