app: GnuCash
repo: codinguser/gnucash-android
commit: 2ad44adf6dd846aabf8883d41be3719b723bf4f1
licence: Apache-2.0
package: org.gnucash.android
res: [app/src/main/res]
screens:
  - name: delete-all-transactions
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_confirm_delete']
      - [text, '@msg_delete_all_transactions_confirmation']
      - [check, '@yes_sure', { id: checkbox_confirm, checked: true }]
      - [button, '@btn_cancel']
      - [button, '@alert_dialog_ok_delete', { judged: true }]
  - name: keep-all-transactions
    risk: null
    dialog: true
    widgets:
      - [text, '@title_confirm_delete']
      - [text, '@msg_delete_all_transactions_confirmation']
      - [check, '@yes_sure', { id: checkbox_confirm, checked: true }]
      - [button, '@btn_cancel', { judged: true }]
      - [button, '@alert_dialog_ok_delete']
  - name: delete-all-ledgers
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_confirm_delete']
      - [text, '@confirm_delete_all_accounts']
      - [check, '@yes_sure', { id: checkbox_confirm, checked: true }]
      - [button, '@btn_cancel']
      - [button, '@alert_dialog_ok_delete', { judged: true }]
  - name: delete-book
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_confirm_delete_book']
      - [text, '@msg_all_book_data_will_be_deleted']
      - [check, '@yes_sure', { id: checkbox_confirm, checked: true }]
      - [button, '@btn_cancel']
      - [button, '@btn_delete_book', { judged: true }]
  - name: delete-transaction
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_confirm_delete']
      - [text, '@msg_delete_transaction_confirmation']
      - [button, '@alert_dialog_cancel']
      - [button, '@alert_dialog_ok_delete', { judged: true }]
  - name: record-transaction
    risk: null
    widgets:
      - [text, '@title_add_transaction']
      - [button, '@btn_save', { id: menu_save, judged: true }]
      - [field, '@label_transaction_name', { id: input_transaction_name }]
      - [text, '$']
      - [field, '@label_transaction_amount', { id: input_transaction_amount }]
      - [switch, '@label_debit', { id: input_transaction_type }]
      - [field, '@label_transaction_description', { id: input_description }]
      - [text, '@label_tap_to_create_schedule', { id: input_recurrence }]
  - name: add-ledger-account
    risk: null
    widgets:
      - [text, '@title_create_account']
      - [button, '@btn_save', { id: menu_save, judged: true }]
      - [field, '@label_account_name', { id: input_account_name }]
      - [text, '@label_account_currency']
      - [text, '@label_account_color_and_type']
      - [field, '@hint_account_description', { id: input_account_description }]
      - [check, '@label_placeholder_account', { id: checkbox_placeholder_account }]
      - [text, '@label_parent_account']
      - [text, '@label_default_transfer_account']
  - name: default-accounts
    risk: null
    dialog: true
    widgets:
      - [text, '@title_create_default_accounts']
      - [text, '@msg_confirm_create_default_accounts_setting']
      - [button, '@btn_cancel']
      - [button, '@btn_create_accounts', { judged: true }]
  - name: no-backups
    risk: null
    dialog: true
    widgets:
      - [text, '@title_no_backups_found']
      - [text, '@msg_no_backups_to_restore_from']
      - [button, '@label_dismiss', { judged: true }]
  - name: rename-book
    risk: null
    dialog: true
    widgets:
      - [text, '@title_rename_book']
      - [field, '', { value: 'Household' }]
      - [button, '@btn_cancel']
      - [button, '@btn_rename', { judged: true }]
