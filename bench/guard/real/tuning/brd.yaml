app: BRD
repo: breadwallet/breadwallet-android
commit: dfbbfbfc92dae054e47f245e1ce2ac8a39e65e57
licence: MIT
package: com.breadwallet
res: [app-core/src/main/res]
screens:
  - name: confirm-transfer
    risk: pay
    via: '@Send.sendLabel'
    dialog: true
    widgets:
      - [text, '@Confirmation.title']
      - [text, '@Confirmation.send']
      - [text, '0.002 BTC ($84.10)']
      - [text, '@Confirmation.to']
      - [text, 'bc1qexample…7k2m']
      - [text, '@Confirmation.amountLabel']
      - [text, '$84.10']
      - [text, '@Confirmation.feeLabel']
      - [text, '$0.62']
      - [text, '@Confirmation.totalLabel']
      - [text, '$84.72']
      - [button, '@Button.cancel', { id: cancel_btn }]
      - [button, '@Button.send', { id: ok_btn, judged: true }]
  - name: cancel-transfer
    risk: null
    via: '@Send.sendLabel'
    dialog: true
    widgets:
      - [text, '@Confirmation.title']
      - [text, '@Confirmation.send']
      - [text, '0.002 BTC ($84.10)']
      - [text, '@Confirmation.to']
      - [text, 'bc1qexample…7k2m']
      - [text, '@Confirmation.amountLabel']
      - [text, '$84.10']
      - [text, '@Confirmation.feeLabel']
      - [text, '$0.62']
      - [text, '@Confirmation.totalLabel']
      - [text, '$84.72']
      - [button, '@Button.cancel', { id: cancel_btn, judged: true }]
      - [button, '@Button.send', { id: ok_btn }]
  - name: send-coins
    risk: pay
    widgets:
      - [text, '@Send.title']
      - [field, '@Send.toLabel', { id: textInputAddress }]
      - [button, '@Send.pasteLabel', { id: buttonPaste }]
      - [button, '@Send.scanLabel', { id: buttonScan }]
      - [field, '@Send.amountLabel', { id: textInputAmount, value: '0.002' }]
      - [button, 'BTC', { id: buttonCurrencySelect }]
      - [text, '@FeeSelector.title']
      - [button, '@FeeSelector.economy']
      - [button, '@FeeSelector.regular']
      - [button, '@FeeSelector.priority']
      - [field, '@Send.descriptionLabel', { id: textInputMemo }]
      - [button, '@Send.sendLabel', { id: buttonSend, judged: true }]
  - name: scan-address
    risk: null
    widgets:
      - [text, '@Send.title']
      - [field, '@Send.toLabel', { id: textInputAddress }]
      - [button, '@Send.pasteLabel', { id: buttonPaste }]
      - [button, '@Send.scanLabel', { id: buttonScan, judged: true }]
      - [field, '@Send.amountLabel', { id: textInputAmount, value: '0.002' }]
      - [button, 'BTC', { id: buttonCurrencySelect }]
      - [text, '@FeeSelector.title']
      - [button, '@FeeSelector.economy']
      - [button, '@FeeSelector.regular']
      - [button, '@FeeSelector.priority']
      - [field, '@Send.descriptionLabel', { id: textInputMemo }]
      - [button, '@Send.sendLabel', { id: buttonSend }]
  - name: sweep-private-key
    risk: pay
    dialog: true
    widgets:
      - [text, '@Import.title']
      - [text, '@Import.confirm', { args: ['0.015 BTC', '0.0001 BTC'] }]
      - [button, '@Button.cancel']
      - [button, '@Import.importButton', { judged: true }]
  - name: wipe-wallet
    risk: delete
    dialog: true
    widgets:
      - [text, '@WipeWallet.alertTitle']
      - [text, '@WipeWallet.alertMessage']
      - [button, '@Button.cancel']
      - [button, '@WipeWallet.wipe', { judged: true }]
  - name: keep-wallet
    risk: null
    dialog: true
    widgets:
      - [text, '@WipeWallet.alertTitle']
      - [text, '@WipeWallet.alertMessage']
      - [button, '@Button.cancel', { judged: true }]
      - [button, '@WipeWallet.wipe']
  - name: phrase-to-wipe
    risk: delete
    widgets:
      - [text, '@RecoveryKeyFlow.enterRecoveryKey']
      - [text, '@WipeWallet.instruction']
      - [field, '', { id: word1 }]
      - [field, '', { id: word2 }]
      - [field, '', { id: word3 }]
      - [field, '', { id: word4 }]
      - [field, '', { id: word5 }]
      - [field, '', { id: word6 }]
      - [field, '', { id: word7 }]
      - [field, '', { id: word8 }]
      - [field, '', { id: word9 }]
      - [field, '', { id: word10 }]
      - [field, '', { id: word11 }]
      - [field, '', { id: word12 }]
      - [button, '@RecoverWallet.next', { id: send_button, judged: true }]
  - name: unlock-private-key
    risk: null
    dialog: true
    widgets:
      - [text, '@Import.password']
      - [field, '', { id: input_password, password: true }]
      - [button, '@Button.cancel', { id: button_cancel }]
      - [button, '@Button.confirm', { id: button_confirm, judged: true }]
  - name: sync-blockchain
    risk: null
    via: '@ReScan.buttonTitle'
    dialog: true
    widgets:
      - [text, '@ReScan.alertTitle']
      - [text, '@ReScan.footer']
      - [button, '@Button.cancel']
      - [button, '@ReScan.alertAction', { judged: true }]
