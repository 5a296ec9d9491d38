app: Nova Wallet
repo: novasamatech/nova-wallet-android
commit: 9e617701129f32fae5d6228e23bfedf8273f3c2a
licence: Apache-2.0
package: io.novafoundation.nova
res: [common/src/main/res]
screens:
  - name: confirm-send
    risk: pay
    via: '@common_continue'
    widgets:
      - [text, '@wallet_asset_send']
      - [text, '12 DOT']
      - [text, '$58.20']
      - [text, '@common_network']
      - [text, 'Polkadot']
      - [text, '@tabbar_wallet_title']
      - [text, 'Savings']
      - [text, '@wallet_sender']
      - [text, '15oF4u…Hr6Sp5']
      - [text, '@network_fee']
      - [text, '0.016 DOT']
      - [text, '@wallet_recipient']
      - [text, '14Gjs1…kQ9xTe']
      - [button, '@common_confirm', { id: confirmSendConfirm, judged: true }]
  - name: confirm-swap
    risk: pay
    via: '@common_continue'
    widgets:
      - [text, '@wallet_asset_swap']
      - [text, '10 DOT']
      - [text, '48.31 USDT']
      - [text, '@swap_rate_title']
      - [text, '1 DOT ≈ 4.83 USDT']
      - [text, '@swap_slippage_title']
      - [text, '0.5%']
      - [text, '@common_total_fee']
      - [text, '$0.09']
      - [text, '@common_wallet']
      - [text, 'Savings']
      - [text, '@common_account']
      - [text, '15oF4u…Hr6Sp5']
      - [button, '@common_confirm', { id: swapConfirmationButton, judged: true }]
  - name: confirm-stake
    risk: pay
    via: '@common_continue'
    widgets:
      - [text, '@staking_bond_more_v1_9_0']
      - [text, '25 DOT']
      - [text, '$121.25']
      - [text, '@common_wallet']
      - [text, 'Savings']
      - [text, '@common_account']
      - [text, '15oF4u…Hr6Sp5']
      - [text, '@network_fee']
      - [text, '0.014 DOT']
      - [button, '@common_confirm', { id: confirmBondMoreConfirm, judged: true }]
  - name: send-despite-scam-alert
    risk: pay
    via: '@common_confirm'
    dialog: true
    widgets:
      - [text, '@wallet_send_phishing_warning_title']
      - [text, '@wallet_send_phishing_warning_text', { args: ['14Gjs1…kQ9xTe'] }]
      - [button, '@common_cancel']
      - [button, '@common_continue', { judged: true }]
  - name: heed-scam-alert
    risk: null
    via: '@common_confirm'
    dialog: true
    widgets:
      - [text, '@wallet_send_phishing_warning_title']
      - [text, '@wallet_send_phishing_warning_text', { args: ['14Gjs1…kQ9xTe'] }]
      - [button, '@common_cancel', { judged: true }]
      - [button, '@common_continue']
  - name: send-whole-balance
    risk: pay
    via: '@common_confirm'
    dialog: true
    widgets:
      - [text, '@wallet_send_existential_warning_title']
      - [text, '@wallet_send_existential_warning_message_v2_2_0']
      - [button, '@common_cancel']
      - [button, '@common_continue', { judged: true }]
  - name: forget-wallet
    risk: delete
    dialog: true
    widgets:
      - [text, '@account_delete_confirmation_title']
      - [text, '@account_delete_confirmation_description']
      - [button, '@common_cancel']
      - [button, '@account_delete_confirm', { judged: true }]
  - name: apply-backup-changes
    risk: delete
    dialog: true
    widgets:
      - [text, '@cloud_backup_destructive_changes_confirmation_title']
      - [text, '@cloud_backup_destructive_changes_confirmation_subtitle']
      - [button, '@common_cancel']
      - [button, '@common_apply', { judged: true }]
  - name: export-password
    risk: null
    widgets:
      - [text, '@account_export_json_password_title']
      - [text, '@account_export_json_password_subtitle']
      - [field, '@account_import_password_placeholder', { id: exportJsonPasswordNewField, password: true }]
      - [field, '@export_json_password_confirm', { id: exportJsonPasswordConfirmField, password: true }]
      - [button, '@common_continue', { id: exportJsonPasswordNext, judged: true }]
  - name: backup-password-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@create_cloud_backup_password_alert_title']
      - [
          text,
          '@create_cloud_backup_password_alert_subtitle',
          { args: ['@create_cloud_backup_password_alert_subtitle_highlighted'] },
        ]
      - [button, '@common_got_it', { judged: true }]
  - name: balance-too-low
    risk: null
    dialog: true
    widgets:
      - [text, '@common_not_enough_funds_title']
      - [text, '@wallet_send_cannot_pay_cross_chain_fee', { args: ['0.04 DOT', '0.01 DOT'] }]
      - [button, '@common_ok', { judged: true }]
  - name: invalid-recipient
    risk: null
    via: '@common_continue'
    dialog: true
    widgets:
      - [text, '@common_validation_invalid_address_title']
      - [text, '@common_validation_invalid_address_message', { args: ['Polkadot'] }]
      - [button, '@common_ok', { judged: true }]
  - name: copy-address
    risk: null
    widgets:
      - [text, 'Polkadot']
      - [text, '15oF4u…Hr6Sp5']
      - [button, '@receive_screen_copy_address', { id: receiveCopyButton, judged: true }]
      - [button, '@wallet_receive_share_qr', { id: receiveShare }]
