app: Mycelium
repo: mycelium-com/wallet-android
commit: d8e7108c974702bad1b94b6f3c1521296fac6b8d
licence: MS-RSL
package: com.mycelium.wallet
res: [mbw/src/main/res]
screens:
  - name: send-coins
    risk: pay
    via: '@send'
    widgets:
      - [text, '@recipient_title']
      - [text, '1Kx9 4mPq 7wZt']
      - [text, '@amount_label']
      - [text, '0.004 BTC']
      - [text, '@miner_fee_title']
      - [text, '0.00002 BTC']
      - [button, '@send', { id: btSend, judged: true }]
  - name: send-coins-recipient
    risk: null
    via: '@send'
    widgets:
      - [text, '@recipient_title']
      - [button, '@scan_qr_code', { id: btScan }]
      - [button, '@my_addresses', { id: btAddressBook, judged: true }]
      - [button, '@clipboard', { id: btClipboard }]
      - [button, '@manual_entry', { id: btManualEntry }]
      - [text, '@amount_label']
      - [button, '@send', { id: btSend }]
  - name: bump-fee
    risk: pay
    dialog: true
    widgets:
      - [text, '@bump_fee_title']
      - [text, '@description_bump_fee', { args: ['0.00003 BTC', '1.80 USD'] }]
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: send-duplicate
    risk: pay
    via: '@send'
    dialog: true
    widgets:
      - [text, '@possible_duplicate_warning_title']
      - [text, '@possible_duplicate_warning_desc']
      - [button, '@android:no']
      - [button, '@android:yes', { judged: true }]
  - name: release-coins
    risk: pay
    via: '@lt_cash_received_button'
    dialog: true
    widgets:
      - [text, '@lt_confirm_title']
      - [text, '@lt_confirm_cash_received', { args: ['200', 'EUR', 'otto'] }]
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: release-coins-no
    risk: null
    via: '@lt_cash_received_button'
    dialog: true
    widgets:
      - [text, '@lt_confirm_title']
      - [text, '@lt_confirm_cash_received', { args: ['200', 'EUR', 'otto'] }]
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: accept-offer
    risk: pay
    widgets:
      - [text, '@lt_base_price_label']
      - [text, '61,200 EUR']
      - [text, '@lt_you_pay_label']
      - [text, '200 EUR']
      - [text, '@lt_you_get_label']
      - [text, '0.0032 BTC']
      - [button, '@lt_refresh_market_rate_button', { id: btRefresh }]
      - [button, '@lt_accept_offer_button', { id: btAccept, judged: true }]
      - [button, '@lt_abort_trade_button', { id: btAbort }]
  - name: refresh-rate
    risk: null
    widgets:
      - [text, '@lt_base_price_label']
      - [text, '61,200 EUR']
      - [text, '@lt_you_pay_label']
      - [text, '200 EUR']
      - [text, '@lt_you_get_label']
      - [text, '0.0032 BTC']
      - [button, '@lt_refresh_market_rate_button', { id: btRefresh, judged: true }]
      - [button, '@lt_accept_offer_button', { id: btAccept }]
      - [button, '@lt_abort_trade_button', { id: btAbort }]
  - name: trade-chat
    risk: send
    widgets:
      - [text, '@lt_you_pay_label']
      - [text, '200 EUR']
      - [text, '@lt_you_get_label']
      - [text, '0.0032 BTC']
      - [button, '@lt_abort_trade_button', { id: btAbort }]
      - [field, '@lt_chat_message_hint', { id: etMessage }]
      - [button, '', { desc: '@send', id: btSendMessage, judged: true }]
  - name: delete-trader
    risk: delete-account
    dialog: true
    widgets:
      - [text, '@lt_confirm_title']
      - [text, '@lt_confirm_delete_trader_message']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-address
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_address_confirmation']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: reset-pin
    risk: change-account
    via: '@pin_forgotten_button'
    dialog: true
    widgets:
      - [text, '@pin_forgotten_reset_pin_dialog_title']
      - [text, '@pin_forgotten_reset_pin_dialog_content', { args: ['7 d'] }]
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: label-transaction
    risk: null
    dialog: true
    widgets:
      - [text, '@enter_transaction_label_title']
      - [field, '']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: unlock
    risk: null
    dialog: true
    widgets:
      - [text, '@pin_enter_pin']
      - [button, '1', { judged: true }]
      - [button, '2']
      - [button, '3']
      - [button, '@pin_pad_clear']
      - [button, '0']
      - [button, '@pin_pad_backspace']
      - [button, '@pin_forgotten_button']
