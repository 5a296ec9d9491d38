app: Conversations
repo: iNPUTmice/Conversations
commit: 0677ddc59b5894b4a6e25901a2f2dbe28ca2a948
licence: GPL-3.0
package: eu.siacs.conversations
res: [src/main/res]
screens:
  - name: change-password
    risk: change-account
    via: '@change_password'
    widgets:
      - [text, '@change_password_on_server']
      - [field, '@current_password', { id: current_password, password: true }]
      - [field, '@new_password', { id: new_password, password: true }]
      - [button, '@cancel', { id: left_button }]
      - [button, '@change_password', { id: right_button, judged: true }]
  - name: clear-history
    risk: delete
    via: '@action_clear_history'
    dialog: true
    widgets:
      - [text, '@clear_conversation_history']
      - [text, '@clear_histor_msg']
      - [check, '@also_end_conversation', { id: end_conversation_checkbox }]
      - [button, '@cancel']
      - [button, '@confirm', { judged: true }]
  - name: delete-file
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_file_dialog']
      - [text, '@delete_file_dialog_msg']
      - [button, '@cancel']
      - [button, '@confirm', { judged: true }]
  - name: destroy-group
    risk: delete
    via: '@destroy_room'
    dialog: true
    widgets:
      - [text, '@destroy_room']
      - [text, '@destroy_room_dialog']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: destroy-group-cancel
    risk: null
    via: '@destroy_room'
    dialog: true
    widgets:
      - [text, '@destroy_room']
      - [text, '@destroy_room_dialog']
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: delete-account
    risk: delete-account
    via: '@mgmt_account_delete'
    dialog: true
    widgets:
      - [text, '@mgmt_account_delete']
      - [text, '@mgmt_account_delete_confirm_text']
      - [check, '@delete_from_server', { checked: true }]
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: chat-message
    risk: send
    widgets:
      - [text, 'Otto Brandt']
      - [button, '', { desc: '@make_call', id: action_call }]
      - [text, '14:02']
      - [field, '@send_omemo_message', { id: textinput }]
      - [button, '', { desc: '@send_message', id: textSendButton, judged: true }]
  - name: chat-more-options
    risk: null
    widgets:
      - [text, 'Otto Brandt']
      - [button, '', { desc: '@make_call', id: action_call }]
      - [button, '', { desc: '@more_options', judged: true }]
      - [text, '14:02']
      - [field, '@send_omemo_message', { id: textinput }]
      - [button, '', { desc: '@send_message', id: textSendButton }]
  - name: audio-call
    risk: call
    via: '@make_call'
    dialog: true
    widgets:
      - [row, '@audio_call', { judged: true }]
      - [row, '@video_call']
  - name: pick-username
    risk: null
    widgets:
      - [text, '@pick_your_username', { id: title }]
      - [text, '@magic_create_text']
      - [field, '@username_hint', { id: username }]
      - [button, '@next', { id: create_account, judged: true }]
  - name: add-account
    risk: null
    widgets:
      - [text, '@action_add_account']
      - [field, '@account_settings_jabber_id', { id: account_jid }]
      - [field, '@password', { id: account_password, password: true }]
      - [check, '@register_account', { id: account_register_new }]
      - [button, '@cancel', { id: cancel_button }]
      - [button, '@next', { id: save_button, judged: true }]
  - name: name-group
    risk: null
    dialog: true
    widgets:
      - [text, '@create_private_group_chat']
      - [text, '@your_account']
      - [field, '@create_dialog_group_chat_name', { id: group_chat_name }]
      - [button, '@cancel']
      - [button, '@choose_participants', { judged: true }]
  - name: clear-other-devices
    risk: change-account
    via: '@clear_other_devices'
    dialog: true
    widgets:
      - [text, '@clear_other_devices']
      - [text, '@clear_other_devices_desc']
      - [button, '@cancel']
      - [button, '@accept', { judged: true }]
