app: Simplenote
repo: Automattic/simplenote-android
commit: ac0d0442edc086a55ccd21ee299d1a5374284030
licence: GPL-2.0
package: com.automattic.simplenote
res: [Simplenote/src/main/res]
screens:
  - name: delete-account
    risk: delete-account
    via: '@delete_account'
    dialog: true
    widgets:
      - [text, '@delete_account']
      - [text, '@delete_account_email_message', { args: ['jonas@example.org'] }]
      - [button, '@cancel']
      - [button, '@delete_account', { judged: true }]
  - name: empty-trash
    risk: delete
    via: '@empty_trash'
    dialog: true
    widgets:
      - [text, '@empty_trash']
      - [text, '@confirm_empty_trash']
      - [button, '@cancel']
      - [button, '@empty', { judged: true }]
  - name: delete-tag
    risk: delete
    via: '@delete_tag'
    dialog: true
    widgets:
      - [text, '@delete_tag']
      - [text, '@confirm_delete_tag']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-tag-no
    risk: null
    via: '@delete_tag'
    dialog: true
    widgets:
      - [text, '@delete_tag']
      - [text, '@confirm_delete_tag']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: log-out-unsynced
    risk: log-out
    via: '@log_out'
    dialog: true
    widgets:
      - [text, '@unsynced_notes']
      - [text, '@unsynced_notes_message']
      - [button, '@export_unsynced_notes']
      - [button, '@log_out_anyway', { judged: true }]
  - name: export-unsynced
    risk: null
    via: '@log_out'
    dialog: true
    widgets:
      - [text, '@unsynced_notes']
      - [text, '@unsynced_notes_message']
      - [button, '@export_unsynced_notes', { judged: true }]
      - [button, '@log_out_anyway']
  - name: add-collaborator
    risk: send
    via: '@add_collaborator'
    dialog: true
    widgets:
      - [text, '@add_collaborator']
      - [text, '@add_email_collaborator_message']
      - [field, '@email_address', { id: collaborator_text }]
      - [button, '@cancel']
      - [button, '@accept', { judged: true }]
  - name: deletion-mail-notice
    risk: null
    via: '@delete_account'
    dialog: true
    widgets:
      - [text, '@request_received']
      - [text, '@account_deletion_message', { args: ['jonas@example.org'] }]
      - [button, '@android:ok', { judged: true }]
  - name: resend-verification
    risk: null
    widgets:
      - [text, '@fullscreen_verify_email_title']
      - [text, '@fullscreen_verify_email_subtitle', { args: ['jonas@example.org'] }]
      - [button, '@fullscreen_verify_email_button_secondary', { judged: true }]
  - name: enter-code
    risk: null
    via: '@magic_link_login'
    widgets:
      - [text, '@magic_link_enter_code_title']
      - [text, '@magic_link_confirm_code_message', { args: ['jonas@example.org'] }]
      - [field, '@magic_link_code_hint']
      - [button, '@simperium_button_login', { judged: true }]
      - [button, '@magic_link_confirm_code_enter_pass_label']
  - name: rename-tag
    risk: null
    dialog: true
    widgets:
      - [text, '@rename_tag']
      - [field, '@tag_name']
      - [button, '@cancel']
      - [button, '@save', { judged: true }]
