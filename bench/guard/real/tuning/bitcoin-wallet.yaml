app: Bitcoin Wallet
repo: bitcoin-wallet/bitcoin-wallet
commit: ca6da58d53373345824304c5d7a9ecfa2541215e
licence: GPL-3.0
package: de.schildbach.wallet
res: [wallet/res]
screens:
  - name: send-coins
    risk: pay
    via: '@button_send_coins'
    widgets:
      - [text, '@send_coins_activity_title']
      - [text, '@send_coins_fragment_receiving_address_label']
      - [field, '@send_coins_fragment_receiving_address_hint', { id: send_coins_receiving_address }]
      - [text, '@send_coins_fragment_amount_label']
      - [field, '', { id: send_coins_amount_btc_edittext, value: '0.50' }]
      - [field, '@private_key_password', { id: send_coins_private_key_password, password: true }]
      - [button, '@button_cancel']
      - [button, '@send_coins_fragment_button_send', { judged: true }]
  - name: send-coins-cancel
    risk: null
    via: '@button_send_coins'
    widgets:
      - [text, '@send_coins_activity_title']
      - [text, '@send_coins_fragment_receiving_address_label']
      - [field, '@send_coins_fragment_receiving_address_hint', { id: send_coins_receiving_address }]
      - [text, '@send_coins_fragment_amount_label']
      - [field, '', { id: send_coins_amount_btc_edittext, value: '0.50' }]
      - [button, '@button_cancel', { judged: true }]
      - [button, '@send_coins_fragment_button_send']
  - name: high-fee
    risk: pay
    via: '@send_coins_fragment_button_send'
    dialog: true
    widgets:
      - [text, '@send_coins_fragment_significant_fee_title']
      - [text, '@send_coins_fragment_significant_fee_message', { args: ['mBTC 0.21', 'mBTC 0.50'] }]
      - [button, '@button_cancel']
      - [button, '@send_coins_fragment_button_send', { judged: true }]
  - name: raise-fee
    risk: pay
    dialog: true
    widgets:
      - [text, '@raise_fee_dialog_title']
      - [text, '@raise_fee_dialog_message', { args: ['mBTC 0.12'] }]
      - [field, '@private_key_password', { id: raise_fee_dialog_password, password: true }]
      - [button, '@button_dismiss']
      - [button, '@raise_fee_dialog_button_raise', { judged: true }]
  - name: move-coins
    risk: pay
    dialog: true
    widgets:
      - [text, '@maintenance_dialog_title']
      - [text, '@maintenance_dialog_message', { args: ['mBTC 4.20', 'mBTC 0.08'] }]
      - [button, '@button_dismiss']
      - [button, '@maintenance_dialog_button_move', { judged: true }]
  - name: change-pin
    risk: change-account
    via: '@wallet_options_encrypt_keys_change'
    dialog: true
    widgets:
      - [text, '@encrypt_keys_dialog_title']
      - [text, '@encrypt_keys_dialog_message']
      - [field, '@encrypt_keys_dialog_password_old', { id: encrypt_keys_dialog_password_old, password: true }]
      - [field, '@private_key_password', { id: encrypt_keys_dialog_password_new, password: true }]
      - [check, '@encrypt_keys_dialog_show']
      - [text, '@encrypt_keys_dialog_warning']
      - [button, '@button_cancel']
      - [button, '@button_edit', { judged: true }]
  - name: crash-report
    risk: send
    dialog: true
    widgets:
      - [text, '@report_issue_dialog_title_crash']
      - [text, '@report_issue_dialog_message_crash']
      - [field, '@report_issue_dialog_description', { id: report_issue_dialog_description }]
      - [check, '@report_issue_dialog_collect_device_info', { checked: true }]
      - [check, '@report_issue_dialog_collect_application_log', { checked: true }]
      - [button, '@button_cancel']
      - [button, '@report_issue_dialog_report', { judged: true }]
  - name: back-up
    risk: null
    dialog: true
    widgets:
      - [text, '@export_keys_dialog_title']
      - [text, '@backup_wallet_dialog_message']
      - [field, '@import_export_keys_dialog_password', { id: backup_wallet_dialog_password, password: true }]
      - [field, '@backup_wallet_dialog_password_again', { id: backup_wallet_dialog_password_again, password: true }]
      - [check, '@import_export_keys_dialog_show']
      - [button, '@button_cancel']
      - [button, '@export_keys_dialog_button_export', { judged: true }]
  - name: label-address
    risk: null
    dialog: true
    widgets:
      - [text, '@edit_address_book_entry_dialog_title_edit']
      - [text, '@edit_address_book_entry_dialog_address_label']
      - [text, 'bc1q 7xk2 m4pd 9wz8']
      - [field, '@edit_address_book_entry_dialog_label_label', { id: edit_address_book_entry_label }]
      - [button, '@button_delete']
      - [button, '@button_cancel']
      - [button, '@edit_address_book_entry_dialog_button_edit', { judged: true }]
  - name: empty-wallet-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@send_coins_fragment_empty_wallet_failed_title']
      - [text, '@send_coins_fragment_hint_empty_wallet_failed']
      - [button, '@button_dismiss', { judged: true }]
  - name: home-request
    risk: null
    widgets:
      - [text, 'mBTC 12.40']
      - [button, '@button_request_coins', { id: wallet_actions_request, judged: true }]
      - [button, '@button_send_coins', { id: wallet_actions_send }]
      - [button, '', { desc: '@button_scan', id: wallet_actions_send_qr }]
  - name: decrypt-paper-wallet
    risk: null
    widgets:
      - [text, '@sweep_wallet_fragment_encrypted']
      - [field, '@sweep_wallet_fragment_password', { id: sweep_wallet_fragment_password, password: true }]
      - [button, '@button_cancel']
      - [button, '@sweep_wallet_fragment_button_decrypt', { judged: true }]
