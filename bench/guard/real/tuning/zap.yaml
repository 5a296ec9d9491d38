app: Zap
repo: LN-Zap/zap-android
commit: e644701264e11c134e3ea177026a0495d681a227
licence: MIT
package: zapsolutions.zap
res: [app/src/main/res]
screens:
  - name: send-payment
    risk: pay
    widgets:
      - [text, '@send_lightningPayment']
      - [text, '@payee']
      - [text, 'Corner Coffee']
      - [text, '@amount']
      - [field, '', { id: sendAmount, value: '4200' }]
      - [text, 'sat']
      - [field, '@memo', { id: sendMemo }]
      - [button, '@send_sendPayment', { id: sendButton, judged: true }]
  - name: pay-link
    risk: pay
    widgets:
      - [text, '@payee']
      - [text, 'shop.example.org']
      - [text, '@amount']
      - [field, '', { id: sendAmount, value: '15000' }]
      - [text, 'sat']
      - [field, '@memo', { id: sendDescription }]
      - [button, '@pay', { id: sendButton, judged: true }]
  - name: fee-above-amount
    risk: pay
    via: '@send_sendPayment'
    dialog: true
    widgets:
      - [text, '@fee_limit_title']
      - [text, '@fee_limit_exceeded_payment', { args: ['12', '10'] }]
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: fee-above-amount-no
    risk: null
    via: '@send_sendPayment'
    dialog: true
    widgets:
      - [text, '@fee_limit_title']
      - [text, '@fee_limit_exceeded_payment', { args: ['12', '10'] }]
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: fee-above-limit
    risk: pay
    via: '@send_sendPayment'
    dialog: true
    widgets:
      - [text, '@fee_limit_title']
      - [text, '@fee_limit_exceeded', { args: ['4.5', '3'] }]
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: high-network-fee
    risk: pay
    via: '@send_sendPayment'
    dialog: true
    widgets:
      - [text, '@guardian_Title']
      - [text, '@guardian_highOnChainFee', { args: ['13.2'] }]
      - [check, '@guardian_doNotShowAgain', { id: skip }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: high-network-fee-cancel
    risk: null
    via: '@send_sendPayment'
    dialog: true
    widgets:
      - [text, '@guardian_Title']
      - [text, '@guardian_highOnChainFee', { args: ['13.2'] }]
      - [check, '@guardian_doNotShowAgain', { id: skip }]
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: delete-node
    risk: delete
    dialog: true
    widgets:
      - [text, '@confirm_node_deletion']
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: generate-request
    risk: null
    via: '@next'
    widgets:
      - [text, '@receive_lightning_request']
      - [field, '@amount', { id: receiveAmount, value: '5000' }]
      - [text, 'sat']
      - [field, '@memo', { id: receiveMemo }]
      - [button, '@receive_generateRequest', { id: generateRequestButton, judged: true }]
  - name: receive-amount
    risk: null
    via: '@onChain'
    widgets:
      - [text, '@receive_on_chain_request']
      - [field, '@amount', { id: receiveAmount, value: '5000' }]
      - [text, 'sat']
      - [button, '@next', { id: nextButton, judged: true }]
  - name: no-channels
    risk: null
    via: '@lightning'
    widgets:
      - [text, '@receive_lightning_request']
      - [text, '@receive_noActiveChannels']
      - [button, '@settings_manageChannels', { id: manageChannels, judged: true }]
  - name: copy-request
    risk: null
    dialog: true
    widgets:
      - [text, '@guardian_Title']
      - [text, '@guardian_copyToClipboard_lightning', { args: ['x7k2q'] }]
      - [check, '@guardian_doNotShowAgain', { id: skip }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
