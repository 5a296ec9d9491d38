app: Aegis
repo: beemdevelopment/Aegis
commit: 59d5c640d6a2d0d16f243dbdd735758eed65bc63
licence: GPL-3.0
package: com.beemdevelopment.aegis
res: [app/src/main/res]
screens:
  - name: delete-entry
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_entry']
      - [text, '@delete_entry_description']
      - [text, '@delete_entry_explanation', { args: ['Example Mail'] }]
      - [button, '@android:no']
      - [button, '@android:yes', { judged: true }]
  - name: keep-entry
    risk: null
    dialog: true
    widgets:
      - [text, '@delete_entry']
      - [text, '@delete_entry_description']
      - [text, '@delete_entry_explanation', { args: ['Example Mail'] }]
      - [button, '@android:no', { judged: true }]
      - [button, '@android:yes']
  - name: delete-entries
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_entries']
      - [text, '@delete_entries_description', { args: ['3'] }]
      - [text, '@delete_entry_explanation', { args: ['Example Mail, Shop, Forum'] }]
      - [button, '@android:no']
      - [button, '@android:yes', { judged: true }]
  - name: remove-group
    risk: delete
    dialog: true
    widgets:
      - [text, '@remove_group']
      - [text, '@remove_group_description']
      - [button, '@android:no']
      - [button, '@android:yes', { judged: true }]
  - name: delete-unused-groups
    risk: delete
    dialog: true
    widgets:
      - [text, '@remove_unused_groups']
      - [text, '@remove_unused_groups_description']
      - [button, '@android:no']
      - [button, '@android:yes', { judged: true }]
  - name: reset-usage-count
    risk: delete
    via: '@preference_reset_usage_count'
    dialog: true
    widgets:
      - [text, '@preference_reset_usage_count']
      - [text, '@preference_reset_usage_count_dialog']
      - [button, '@android:no']
      - [button, '@android:yes', { judged: true }]
  - name: remove-icon-pack
    risk: delete
    dialog: true
    widgets:
      - [text, '@remove_icon_pack']
      - [text, '@remove_icon_pack_description']
      - [button, '@android:no']
      - [button, '@android:yes', { judged: true }]
  - name: unlock-vault
    risk: null
    widgets:
      - [text, '@authentication_multiline']
      - [field, '@password', { id: text_password, password: true }]
      - [button, '@unlock', { id: button_decrypt, judged: true }]
  - name: wrong-password
    risk: null
    via: '@unlock'
    dialog: true
    widgets:
      - [text, '@unlock_vault_error']
      - [text, '@unlock_vault_error_description']
      - [button, '@android:ok', { judged: true }]
  - name: save-changes
    risk: null
    dialog: true
    widgets:
      - [text, '@discard_changes']
      - [text, '@discard_changes_description']
      - [button, '@discard']
      - [button, '@save', { judged: true }]
  - name: export-vault
    risk: null
    via: '@pref_export_title'
    dialog: true
    widgets:
      - [text, '@pref_export_summary']
      - [text, '@export_help']
      - [field, '@export_format_hint', { value: 'Aegis (.JSON)' }]
      - [check, '@export_encrypted', { id: checkbox_export_encrypt, checked: true }]
      - [button, '@share']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: plain-export-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@backup_plaintext_export_warning']
      - [text, '@backup_plaintext_warning_explanation']
      - [check, '@pref_show_plaintext_warning_hint', { id: checkbox_plaintext_warning }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
