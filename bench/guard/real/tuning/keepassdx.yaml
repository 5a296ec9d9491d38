app: KeePassDX
repo: Kunzisoft/KeePassDX
commit: e94bf93079687c4f0f23b562788178bff623cb94
licence: GPL-3.0
package: com.kunzisoft.keepass.libre
res: [app/src/main/res]
screens:
  - name: empty-recycle-bin
    risk: delete
    dialog: true
    widgets:
      - [text, '@warning_empty_recycle_bin']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: keep-recycle-bin
    risk: null
    dialog: true
    widgets:
      - [text, '@warning_empty_recycle_bin']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-entries
    risk: delete
    dialog: true
    widgets:
      - [text, '@warning_permanently_delete_nodes']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-unlock-keys
    risk: delete
    dialog: true
    widgets:
      - [text, '@device_unlock_keystore_warning']
      - [text, '@device_unlock_delete_all_key_warning']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: remove-unlinked-data
    risk: delete
    dialog: true
    widgets:
      - [text, '@warning_remove_unlinked_attachment']
      - [text, '@warning_sure_remove_data']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: replace-attachment
    risk: delete
    dialog: true
    widgets:
      - [text, '@warning_replace_file']
      - [text, '@warning_sure_add_file']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: change-master-key
    risk: change-account
    via: '@menu_change_key_settings'
    dialog: true
    widgets:
      - [text, '@assign_master_key']
      - [switch, '@password', { id: password_checkbox }]
      - [field, '@password', { password: true }]
      - [field, '@hint_conf_pass', { id: password_confirmation, password: true }]
      - [switch, '@entry_keyfile', { id: keyfile_checkbox }]
      - [switch, '@hardware_key', { id: hardware_key_checkbox }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: unlock-database
    risk: null
    widgets:
      - [text, 'Passwords.kdbx']
      - [field, '@password', { id: password_text_view, password: true }]
      - [button, '@unlock', { id: activity_password_open_button, judged: true }]
  - name: add-large-file
    risk: null
    dialog: true
    widgets:
      - [text, '@warning_file_too_big']
      - [text, '@warning_sure_add_file']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: copy-generated-password
    risk: null
    widgets:
      - [field, '@password', { password: true }]
      - [button, '', { desc: '@menu_copy', id: password_copy_button, judged: true }]
      - [field, '', { id: length, value: '20' }]
      - [check, '@visual_uppercase', { id: upperCase_filter, checked: true }]
      - [check, '@visual_lowercase', { id: lowerCase_filter, checked: true }]
      - [check, '@visual_digits', { id: digits_filter, checked: true }]
      - [field, '@consider_chars_filter']
      - [field, '@ignore_chars_filter']
  - name: file-access-revoked
    risk: null
    dialog: true
    widgets:
      - [text, '@warning_database_revoked']
      - [button, '@android:ok', { judged: true }]
  - name: keep-editing
    risk: null
    dialog: true
    widgets:
      - [text, '@discard_changes']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@discard']
