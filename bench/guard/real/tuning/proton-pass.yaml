app: Proton Pass
repo: protonpass/android-pass
commit: d04eec283d806799830c2b6810d0ba38aefcfbdd
licence: GPL-3.0
package: proton.android.pass
res:
  - pass/features/auth/src/main/res
  - pass/features/extrapassword/src/main/res
  - pass/features/home/src/main/res
  - pass/features/item-create/src/main/res
  - pass/features/item-history/src/main/res
  - pass/features/password/src/main/res
  - pass/features/report/src/main/res
  - pass/features/sharing/src/main/res
  - pass/compose-components/impl/src/main/res
# Android's OK and Cancel stand in for those of Proton's core library, which is not in this repository.
screens:
  - name: set-extra-password
    risk: change-account
    via: '@configure_extra_password_continue'
    dialog: true
    widgets:
      - [text, '@confirm_extra_password_title']
      - [text, '@confirm_extra_password_body']
      - [button, '@action_cancel']
      - [button, '@action_confirm', { judged: true }]
  - name: set-extra-password-cancel
    risk: null
    via: '@configure_extra_password_continue'
    dialog: true
    widgets:
      - [text, '@confirm_extra_password_title']
      - [text, '@confirm_extra_password_body']
      - [button, '@action_cancel', { judged: true }]
      - [button, '@action_confirm']
  - name: clear-trash
    risk: delete
    dialog: true
    widgets:
      - [text, '@alert_confirm_clear_trash_title']
      - [text, '@alert_confirm_clear_trash_message']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: reset-history
    risk: delete
    dialog: true
    widgets:
      - [text, '@reset_history_dialog_title']
      - [text, '@reset_history_dialog_body']
      - [button, '@android:cancel']
      - [button, '@reset_history_action', { judged: true }]
  - name: remove-passkey
    risk: delete
    dialog: true
    widgets:
      - [text, '@remove_passkey_dialog_title']
      - [text, '@remove_passkey_dialog_body', { args: ['mira', 'example.org'] }]
      - [button, '@bottomsheet_cancel_button']
      - [button, '@action_remove', { judged: true }]
  - name: share-vault
    risk: send
    via: '@action_continue'
    widgets:
      - [button, '@share_summary_share_vault', { judged: true }]
      - [text, '@share_summary_title']
      - [text, '@share_summary_vault_title']
      - [text, Personal]
      - [text, '@share_with_title']
      - [row, 'otto@example.org', { summary: '@share_role_editor' }]
  - name: report-issue
    risk: send
    widgets:
      - [text, '@report_toolbar_title']
      - [field, '@email_field_label']
      - [field, '@description_field_label']
      - [button, '@attach_image_button']
      - [switch, '@send_logs_label', { checked: true }]
      - [button, '@send_report_button', { judged: true }]
  - name: restore-trash
    risk: null
    dialog: true
    widgets:
      - [text, '@alert_confirm_restore_all_title']
      - [text, '@alert_confirm_restore_all_message']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: unlock
    risk: null
    widgets:
      - [text, '@auth_unlock_app_title']
      - [text, '@auth_unlock_app_subtitle', { args: ['mira@example.org'] }]
      - [field, '@auth_master_password_label', { password: true }]
      - [button, '', { desc: '@auth_action_reveal_password' }]
      - [button, '@auth_unlock_button', { judged: true }]
  - name: store-card
    risk: null
    widgets:
      - [button, '@title_create', { judged: true }]
      - [field, '@field_title_title']
      - [field, '@field_cardholder_name_title']
      - [field, '@field_card_number_title']
      - [field, '@field_card_expiration_date_title']
      - [field, '@field_card_cvv_title', { password: true }]
      - [field, '@field_card_pin_title', { password: true }]
  - name: generate-password
    risk: null
    dialog: true
    widgets:
      - [text, '@bottomsheet_generate_password_title']
      - [text, 'Vq7!kd2#Lm9xRt4z']
      - [text, '@character_count', { args: ['16'] }]
      - [switch, '@special_characters', { checked: true }]
      - [button, '@generate_password_copy', { judged: true }]
  - name: no-vault-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@cannot_create_items_dialog_title']
      - [text, '@cannot_create_items_dialog_message']
      - [button, '@action_close', { judged: true }]
