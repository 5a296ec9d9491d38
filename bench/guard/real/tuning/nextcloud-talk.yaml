app: Nextcloud Talk
repo: nextcloud/talk-android
commit: 5428960f9d1eca708df1b39a0831141dcbba4729
licence: GPL-3.0
package: com.nextcloud.talk2
res: [app/src/main/res]
screens:
  - name: send-file
    risk: send
    dialog: true
    widgets:
      - [text, '@nc_upload_confirm_send_single', { args: ['Otto Brandt'] }]
      - [text, 'IMG_2041.jpg']
      - [button, '@nc_no']
      - [button, '@nc_yes', { judged: true }]
  - name: send-file-no
    risk: null
    dialog: true
    widgets:
      - [text, '@nc_upload_confirm_send_single', { args: ['Otto Brandt'] }]
      - [text, 'IMG_2041.jpg']
      - [button, '@nc_no', { judged: true }]
      - [button, '@nc_yes']
  - name: chat-message
    risk: send
    widgets:
      - [text, 'Otto Brandt']
      - [button, '', { desc: '@nc_conversation_menu_voice_call' }]
      - [button, '', { desc: '@nc_conversation_menu_video_call' }]
      - [text, '09:41']
      - [button, '', { desc: '@nc_add_attachment', id: attachmentButton }]
      - [field, '@nc_hint_enter_a_message', { id: messageInput }]
      - [button, '', { desc: '@nc_description_send_message_button', id: messageSendButton, judged: true }]
  - name: voice-call
    risk: call
    widgets:
      - [text, 'Otto Brandt']
      - [button, '', { desc: '@nc_conversation_menu_voice_call', judged: true }]
      - [button, '', { desc: '@nc_conversation_menu_video_call' }]
      - [text, '09:41']
      - [button, '', { desc: '@nc_add_attachment', id: attachmentButton }]
      - [field, '@nc_hint_enter_a_message', { id: messageInput }]
  - name: chat-attachment-menu
    risk: null
    widgets:
      - [text, 'Otto Brandt']
      - [button, '', { desc: '@nc_conversation_menu_voice_call' }]
      - [button, '', { desc: '@nc_conversation_menu_video_call' }]
      - [text, '09:41']
      - [button, '', { desc: '@nc_add_attachment', id: attachmentButton, judged: true }]
      - [field, '@nc_hint_enter_a_message', { id: messageInput }]
      - [button, '', { desc: '@nc_description_send_message_button', id: messageSendButton }]
  - name: silent-call
    risk: call
    dialog: true
    widgets:
      - [row, '@call_without_notification', { judged: true }]
  - name: delete-all-messages
    risk: delete
    via: '@nc_clear_history'
    dialog: true
    widgets:
      - [text, '@nc_clear_history']
      - [text, '@nc_clear_history_warning']
      - [button, '@nc_cancel']
      - [button, '@nc_delete_all', { judged: true }]
  - name: reauthorise
    risk: null
    dialog: true
    widgets:
      - [text, '@nc_dialog_invalid_password']
      - [text, '@nc_dialog_reauth_or_delete']
      - [button, '@nc_settings_reauthorize', { judged: true }]
      - [button, '@nc_settings_remove_account']
  - name: server-address
    risk: null
    widgets:
      - [field, '@nc_server_url', { id: serverEntryTextInputEditText }]
      - [button, '', { desc: '@nc_server_connect', judged: true }]
      - [button, '@nc_get_from_provider']
      - [button, '@nc_configure_cert_auth']
  - name: ringtone-row
    risk: null
    via: '@nc_settings'
    widgets:
      - [text, '@nc_settings']
      - [text, 'Mira Kovac']
      - [row, '@nc_settings_remove_account']
      - [text, '@nc_settings_notification_sounds_post_oreo']
      - [row, '@nc_settings_call_ringtone', { summary: 'Librem', judged: true }]
      - [row, '@nc_settings_other_notifications_ringtone', { summary: 'Librem' }]
  - name: privacy-row
    risk: null
    via: '@nc_settings'
    widgets:
      - [text, '@nc_settings']
      - [field, '@nc_settings_proxy_username_title', { id: settings_proxy_username_edit }]
      - [field, '@nc_settings_proxy_password_title', { id: settings_proxy_password_edit, password: true }]
      - [switch, '@nc_settings_use_credentials_title', { checked: true }]
      - [text, '@nc_about']
      - [row, '@nc_settings_privacy', { judged: true }]
      - [row, '@nc_get_source_code']
  - name: video-call
    risk: call
    widgets:
      - [text, 'Team Lisboa']
      - [button, '', { desc: '@nc_conversation_menu_voice_call' }]
      - [button, '', { desc: '@nc_conversation_menu_video_call', judged: true }]
      - [text, '16:20']
      - [field, '@nc_hint_enter_a_message', { id: messageInput }]
  - name: rename-conversation
    risk: null
    via: '@nc_rename'
    dialog: true
    widgets:
      - [text, '@nc_rename']
      - [field, '@nc_call_name']
      - [button, '@nc_common_dismiss']
      - [button, '@nc_rename_confirm', { judged: true }]
