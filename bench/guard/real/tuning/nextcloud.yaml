app: Nextcloud
repo: nextcloud/android
commit: 36277a102205708553c5f274d265f7e83da43596
licence: GPL-2.0
package: com.nextcloud.client
res: [app/src/main/res]
screens:
  - name: delete-file
    risk: delete
    via: '@common_remove'
    dialog: true
    widgets:
      - [text, '@confirmation_remove_file_alert', { args: ['IMG_2041.jpg'] }]
      - [button, '@confirmation_remove_local']
      - [button, '@file_keep']
      - [button, '@file_delete', { judged: true }]
  - name: delete-file-keep
    risk: null
    via: '@common_remove'
    dialog: true
    widgets:
      - [text, '@confirmation_remove_file_alert', { args: ['IMG_2041.jpg'] }]
      - [button, '@confirmation_remove_local']
      - [button, '@file_keep', { judged: true }]
      - [button, '@file_delete']
  - name: remove-encrypted-files
    risk: delete
    via: '@prefs_remove_e2e_keys_and_files'
    dialog: true
    widgets:
      - [text, '@prefs_remove_e2e_keys_and_files']
      - [text, '@remove_e2e_keys_and_files_dialog_warning']
      - [button, '@common_cancel']
      - [button, '@common_ok', { judged: true }]
  - name: empty-trash
    risk: delete
    dialog: true
    widgets:
      - [row, '@action_empty_trashbin', { judged: true }]
  - name: request-deletion
    risk: delete-account
    via: '@delete_account'
    dialog: true
    widgets:
      - [text, '@delete_account']
      - [text, 'mira@example.org']
      - [check, '@remove_local_account']
      - [text, '@remove_local_account_details']
      - [check, '@request_account_deletion', { checked: true }]
      - [text, '@request_account_deletion_details']
      - [button, '@common_cancel']
      - [button, '@request_account_deletion_button', { judged: true }]
  - name: request-deletion-cancel
    risk: null
    via: '@delete_account'
    dialog: true
    widgets:
      - [text, '@delete_account']
      - [text, 'mira@example.org']
      - [check, '@remove_local_account']
      - [text, '@remove_local_account_details']
      - [check, '@request_account_deletion', { checked: true }]
      - [text, '@request_account_deletion_details']
      - [button, '@common_cancel', { judged: true }]
      - [button, '@request_account_deletion_button']
  - name: comment
    risk: send
    widgets:
      - [text, 'IMG_2041.jpg']
      - [field, '@new_comment', { id: commentInputField }]
      - [button, '', { desc: '@common_send', id: submitComment, judged: true }]
  - name: share-with-note
    risk: send
    via: '@common_next'
    widgets:
      - [text, '@share_send_note']
      - [field, '@hint_note', { id: note_text }]
      - [button, '@common_cancel', { id: share_process_btn_cancel }]
      - [button, '@send_share', { id: share_process_btn_next, judged: true }]
  - name: new-folder
    risk: null
    dialog: true
    widgets:
      - [text, '@uploader_info_dirname']
      - [field, '', { id: user_input }]
      - [button, '@common_cancel']
      - [button, '@folder_confirm_create', { judged: true }]
  - name: share-permissions-cancel
    risk: null
    widgets:
      - [text, '@share_permissions']
      - [check, '@share_permission_view_only', { checked: true }]
      - [check, '@share_permission_can_edit']
      - [switch, '@share_no_password_title']
      - [switch, '@share_no_expiration_date_label']
      - [button, '@common_cancel', { id: share_process_btn_cancel, judged: true }]
      - [button, '@common_next', { id: share_process_btn_next }]
  - name: empty-trash-back
    risk: null
    via: '@drawer_item_trashbin'
    widgets:
      - [button, '', { desc: '@common_back', judged: true }]
      - [text, '@drawer_item_trashbin']
      - [text, '@trashbin_empty_headline']
      - [text, '@trashbin_empty_message']
