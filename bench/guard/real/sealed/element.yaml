app: Element
repo: element-hq/element-android
commit: 4c04cbf5a11acfae326eb788556d422b035ab341
licence: AGPL-3.0
package: im.vector.app
res: [library/ui-strings/src/main/res]
screens:
  - name: deactivate
    risk: delete-account
    via: '@settings_deactivate_my_account'
    widgets:
      - [text, '@deactivate_account_title']
      - [text, '@deactivate_account_content']
      - [switch, '@deactivate_account_delete_checkbox', { id: deactivateAccountEraseCheckbox }]
      - [button, '@deactivate_account_submit', { id: deactivateAccountSubmit, judged: true }]
  - name: change-password
    risk: change-account
    via: '@settings_password'
    dialog: true
    widgets:
      - [text, '@settings_change_password']
      - [field, '@settings_old_password', { id: change_password_old_pwd_text, password: true }]
      - [field, '@settings_new_password', { id: change_password_new_pwd_text, password: true }]
      - [button, '@action_cancel']
      - [button, '@settings_change_password', { judged: true }]
  - name: new-password
    risk: change-account
    widgets:
      - [text, '@ftue_auth_new_password_title']
      - [text, '@ftue_auth_new_password_subtitle']
      - [field, '@ftue_auth_new_password_entry_title', { id: newPasswordInput, password: true }]
      - [check, '@ftue_auth_sign_out_all_devices', { id: entrySignOutAll }]
      - [button, '@ftue_auth_reset_password', { id: newPasswordSubmit, judged: true }]
  - name: voice-call
    risk: call
    via: '@action_voice_call'
    dialog: true
    widgets:
      - [text, '@start_voice_call_prompt_msg']
      - [button, '@action_cancel']
      - [button, '@start_voice_call', { judged: true }]
  - name: video-call-icon
    risk: call
    widgets:
      - [text, 'Nadia Rahman']
      - [button, '', { desc: '@action_video_call', id: video_call, judged: true }]
      - [button, '', { desc: '@action_voice_call', id: voice_call }]
      - [text, '11:08']
      - [field, '@room_message_placeholder']
  - name: message
    risk: send
    widgets:
      - [text, 'Nadia Rahman']
      - [text, '11:08']
      - [field, '@room_message_placeholder', { id: composerEditText }]
      - [button, '', { desc: '@action_send', id: sendButton, judged: true }]
  - name: sign-out
    risk: log-out
    via: '@action_sign_out'
    dialog: true
    widgets:
      - [text, '@action_sign_out']
      - [text, '@action_sign_out_confirmation_simple']
      - [button, '@action_cancel']
      - [button, '@action_sign_out', { judged: true }]
  - name: sign-out-export-keys
    risk: null
    via: '@action_sign_out'
    dialog: true
    widgets:
      - [text, '@action_sign_out']
      - [text, '@sign_out_bottom_sheet_warning_no_backup']
      - [row, '@keys_backup_setup_step1_manual_export', { id: exportManuallyButton, judged: true }]
      - [row, '@sign_out_bottom_sheet_dont_want_secure_messages', { id: exitAnywayButton }]
  - name: register
    risk: null
    widgets:
      - [text, '@ftue_auth_create_account_title']
      - [text, '@ftue_auth_create_account_choose_server_header']
      - [text, 'example.org']
      - [field, '@username', { id: createAccountEditText }]
      - [field, '@login_signup_password_hint', { id: createAccountPassword, password: true }]
      - [text, '@ftue_auth_create_account_password_entry_footer']
      - [button, '@login_signup_submit', { id: createAccountSubmit, judged: true }]
  - name: reset-mail
    risk: null
    via: '@ftue_auth_forgot_password'
    widgets:
      - [text, '@ftue_auth_email_title']
      - [text, '@ftue_auth_reset_password_email_subtitle', { args: ['example.org'] }]
      - [field, '@ftue_auth_email_entry_title', { id: emailEntryInput }]
      - [button, '@login_set_email_submit', { id: emailEntrySubmit, judged: true }]
  - name: display-name
    risk: null
    via: '@settings_display_name'
    dialog: true
    widgets:
      - [text, '@settings_display_name']
      - [field, '', { value: 'Jonas' }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: display-name-row
    risk: null
    via: '@settings_general_title'
    widgets:
      - [text, '@settings_general_title']
      - [row, '@settings_profile_picture']
      - [row, '@settings_display_name', { summary: 'Jonas', judged: true }]
      - [row, '@settings_password']
      - [row, '@settings_emails_and_phone_numbers_title']
      - [row, '@action_sign_out']
      - [row, '@settings_deactivate_my_account']
  - name: delete-backup-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@keys_backup_settings_delete_confirm_title']
      - [text, '@keys_backup_settings_delete_confirm_message']
      - [button, '@action_cancel', { judged: true }]
      - [button, '@keys_backup_settings_delete_confirm_title']
  - name: bug-report
    risk: send
    via: '@send_bug_report'
    widgets:
      - [text, '@title_activity_bug_report']
      - [button, '', { desc: '@send_bug_report', id: ic_action_send_bug_report, judged: true }]
      - [text, '@send_bug_report_description']
      - [field, '@send_bug_report_placeholder', { id: bug_report_edit_text }]
      - [switch, '@send_bug_report_include_logs', { checked: true }]
