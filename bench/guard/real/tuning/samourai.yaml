app: Samourai Wallet
repo: Samourai-Wallet/samourai-wallet-android
commit: c71f21a631bbc69db2bd411f2905c7f141d1523f
licence: Unlicense
package: com.samourai.wallet
res: [app/src/main/res]
screens:
  - name: erase-wallet
    risk: delete
    via: '@options_wipe'
    dialog: true
    widgets:
      - [text, 'Samourai']
      - [text, '@sure_to_erase']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: erase-wallet-cancel
    risk: null
    via: '@options_wipe'
    dialog: true
    widgets:
      - [text, 'Samourai']
      - [text, '@sure_to_erase']
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: bump-fee
    risk: pay
    via: '@options_bump_fee'
    dialog: true
    widgets:
      - [text, 'Samourai']
      - [text, '@bump_fee']
      - [text, '0.00004 BTC']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: bump-fee-cancel
    risk: null
    via: '@options_bump_fee'
    dialog: true
    widgets:
      - [text, 'Samourai']
      - [text, '@bump_fee']
      - [text, '0.00004 BTC']
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: bump-fee-needlessly
    risk: pay
    via: '@options_bump_fee'
    dialog: true
    widgets:
      - [text, 'Samourai']
      - [text, '@fee_bump_not_necessary']
      - [text, '@bump_fee']
      - [text, '0.00002 BTC']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: keep-pin
    risk: null
    via: '@options_change_pin'
    dialog: true
    widgets:
      - [text, 'Samourai']
      - [text, '@confirm_change_pin']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: send-coins
    risk: pay
    via: '@review_transaction'
    widgets:
      - [text, '@to']
      - [text, 'bc1q 7mpx 3wzt']
      - [text, '@amount']
      - [text, '0.004 BTC']
      - [button, 'send 0.00402000 BTC', { id: send_btn, judged: true }]
  - name: review-transaction
    risk: null
    widgets:
      - [field, '', { id: edt_send_to }]
      - [field, '', { id: amountBTC, value: '0.004' }]
      - [field, '', { id: amountSat, value: '400000' }]
      - [switch, '', { id: ricochet_hops_switch }]
      - [text, '@ricochet_hops_msg']
      - [button, '@review_transaction', { id: review_button, judged: true }]
