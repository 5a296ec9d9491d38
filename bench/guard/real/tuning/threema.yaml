app: Threema
repo: threema-ch/threema-android
commit: e2defbb87a37804816cac633885f61fb6abb04e6
licence: AGPL-3.0
package: ch.threema.app
res: [app/src/main/res]
# Texts into which the build puts the app's name are left out.
screens:
  - name: call
    risk: call
    dialog: true
    widgets:
      - [text, '@voip_call_confirm', { args: ['Otto Lind'] }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: call-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@voip_call_confirm', { args: ['Otto Lind'] }]
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: empty-chat
    risk: delete
    via: '@empty_chat_title'
    dialog: true
    widgets:
      - [text, '@empty_chat_title']
      - [text, '@empty_chat_confirm']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: delete-automatically
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_automatically']
      - [text, '@autodelete_confirm', { args: ['@one_week'] }]
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-automatically-no
    risk: null
    dialog: true
    widgets:
      - [text, '@delete_automatically']
      - [text, '@autodelete_confirm', { args: ['@one_week'] }]
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: delete-id
    risk: delete-account
    via: '@delete_everything'
    dialog: true
    widgets:
      - [text, '@delete_id_title']
      - [text, '@delete_id_message2']
      - [button, '@cancel']
      - [button, '@delete_everything', { judged: true }]
  - name: link-email
    risk: change-account
    dialog: true
    widgets:
      - [text, '@wizard2_email_linking']
      - [field, '@wizard2_email_hint', { value: 'mira@example.org' }]
      - [button, '@unlink']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: revocation-password
    risk: change-account
    dialog: true
    widgets:
      - [text, '@revocation_key_title']
      - [text, '@revocation_explain']
      - [field, '@password_hint', { password: true }]
      - [field, '@backup_password_again_summary', { password: true }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: forward
    risk: send
    dialog: true
    widgets:
      - [text, '@forward_message']
      - [text, '@really_forward', { args: ['Otto Lind'] }]
      - [button, '@cancel']
      - [button, '@send', { judged: true }]
  - name: nickname
    risk: null
    dialog: true
    widgets:
      - [text, '@set_nickname_title']
      - [field, '@wizard3_nickname_hint', { value: Mira }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: add-contact
    risk: null
    dialog: true
    widgets:
      - [text, '@menu_add_contact']
      - [text, '@contact_add_confirm', { args: ['Otto Lind'] }]
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: unlock
    risk: null
    widgets:
      - [text, '@masterkey_title']
      - [text, '@masterkey_body']
      - [field, '@masterkey_passphrase_hint', { id: passphrase, password: true }]
      - [button, '', { desc: '@label_continue', id: unlock_button, judged: true }]
  - name: chat-menu-search
    risk: null
    dialog: true
    widgets:
      - [row, '@notifications_settings']
      - [row, '@search', { judged: true }]
      - [row, '@add_shortcut']
      - [row, '@prefs_title_wallpaper_switch']
      - [row, '@media_gallery']
      - [row, '@block_contact']
      - [row, '@empty_chat_title']
