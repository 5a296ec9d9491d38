app: Blockstream
repo: Blockstream/green_android
commit: 370cd508c8b99849973d0c2e1bcec25aff92e4bf
licence: GPL-3.0
package: com.greenaddress.greenbits_android_wallet
res: [compose/src/commonMain/composeResources]
screens:
  - name: send-coins
    risk: pay
    via: '@id_next'
    widgets:
      - [text, '@id_review']
      - [button, '', { desc: '@id_add_note' }]
      - [text, '@id_from']
      - [text, Savings]
      - [text, '@id_send_to']
      - [text, bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4]
      - [text, '0.00120000 BTC']
      - [text, '@id_network_fee']
      - [text, '0.00000282 BTC']
      - [button, '@id_slide_to_send', { judged: true }]
  - name: send-coins-add-note
    risk: null
    via: '@id_next'
    widgets:
      - [text, '@id_review']
      - [button, '', { desc: '@id_add_note', judged: true }]
      - [text, '@id_from']
      - [text, Savings]
      - [text, '@id_send_to']
      - [text, bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4]
      - [text, '0.00120000 BTC']
      - [text, '@id_network_fee']
      - [text, '0.00000282 BTC']
      - [button, '@id_slide_to_send']
  - name: raise-fee
    risk: pay
    via: '@id_increase_fee'
    widgets:
      - [text, '@id_increase_fee']
      - [text, '@id_address']
      - [text, bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4]
      - [text, '@id_amount']
      - [text, '0.00120000 BTC']
      - [text, '@id_new_fee']
      - [text, '0.00000846 BTC']
      - [text, '@id_total']
      - [text, '0.00120846 BTC']
      - [button, '@id_slide_to_send', { judged: true }]
  - name: set-up-two-factor
    risk: change-account
    widgets:
      - [text, '@id_1s_twofactor_setup', { args: ['@id_email'] }]
      - [text, '@id_insert_your_email_to_receive']
      - [field, '@id_email']
      - [button, '@id_continue', { judged: true }]
  - name: reset-two-factor
    risk: change-account
    via: '@id_i_lost_my_2fa'
    widgets:
      - [text, '@id_request_twofactor_reset']
      - [text, '@id_resetting_your_twofactor_takes']
      - [field, '@id_email']
      - [button, '@id_request_twofactor_reset', { judged: true }]
  - name: remove-wallet
    risk: delete
    dialog: true
    widgets:
      - [text, '@id_remove_wallet']
      - [text, Savings]
      - [text, '@id_do_you_have_the_backup']
      - [text, '@id_be_sure_your_recovery_phrase_is']
      - [button, '@id_remove_wallet', { id: remove_wallet, judged: true }]
  - name: log-out
    risk: log-out
    dialog: true
    widgets:
      - [text, '@id_wallet']
      - [row, '@id_rename']
      - [row, '@id_denomination']
      - [row, '@id_settings']
      - [text, '@id_accounts']
      - [row, '@id_add_new_account']
      - [text, '@id_general']
      - [row, '@id_refresh']
      - [row, '@id_logout', { judged: true }]
  - name: menu-refresh
    risk: null
    dialog: true
    widgets:
      - [text, '@id_wallet']
      - [row, '@id_rename']
      - [row, '@id_denomination']
      - [row, '@id_settings']
      - [text, '@id_accounts']
      - [row, '@id_add_new_account']
      - [text, '@id_general']
      - [row, '@id_refresh', { judged: true }]
      - [row, '@id_logout']
  - name: security-change-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@id_security_change']
      - [text, '@id_confirm_via_2fa_that_you']
      - [row, '@id_email']
      - [button, '@id_i_lost_my_2fa']
      - [button, '@id_cancel', { judged: true }]
  - name: rename-wallet
    risk: null
    via: '@id_rename'
    dialog: true
    widgets:
      - [text, '@id_wallet_name']
      - [text, '@id_choose_a_name_for_your_wallet']
      - [field, '@id_wallet_name', { value: Savings }]
      - [button, '@id_save', { judged: true }]
  - name: note
    risk: null
    via: '@id_add_note'
    dialog: true
    widgets:
      - [text, '@id_add_note']
      - [field, '@id_add_note']
      - [button, '@id_save', { judged: true }]
  - name: fee-rate
    risk: null
    via: '@id_custom'
    dialog: true
    widgets:
      - [text, '@id_set_custom_fee_rate']
      - [field, '@id_fee_rate', { value: '2.00' }]
      - [button, '@id_cancel']
      - [button, '@id_ok', { judged: true }]
