app: Catima
repo: CatimaLoyalty/Android
commit: 80ec71d9d9df8da45f7915ff10c1953aafbb0c0f
licence: GPL-3.0
package: me.hackerchick.catima
res: [app/src/main/res]
screens:
  - name: delete-card
    risk: delete
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@deleteTitle']
      - [text, '@deleteConfirmation']
      - [button, '@cancel']
      - [button, '@confirm', { judged: true }]
  - name: keep-card
    risk: null
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@deleteTitle']
      - [text, '@deleteConfirmation']
      - [button, '@cancel', { judged: true }]
      - [button, '@confirm']
  - name: delete-cards
    risk: delete
    dialog: true
    widgets:
      - [text, '@deleteCardsTitle', { args: ['4'] }]
      - [text, '@deleteCardsConfirmation', { args: ['4'] }]
      - [button, '@cancel']
      - [button, '@confirm', { judged: true }]
  - name: delete-group
    risk: delete
    dialog: true
    widgets:
      - [text, '@deleteConfirmationGroup']
      - [text, 'Groceries']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: card-menu-delete
    risk: delete
    dialog: true
    widgets:
      - [row, '@archive']
      - [row, '@duplicateCard']
      - [row, '@delete', { judged: true }]
  - name: card-menu-duplicate
    risk: null
    dialog: true
    widgets:
      - [row, '@archive']
      - [row, '@duplicateCard', { judged: true }]
      - [row, '@delete']
  - name: export-password
    risk: null
    via: '@exportName'
    dialog: true
    widgets:
      - [text, '@exportPassword']
      - [field, '@exportPasswordHint', { password: true }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: card-balance
    risk: null
    dialog: true
    widgets:
      - [text, 'Corner Bakery']
      - [text, '@balanceSentence', { args: ['€25.00'] }]
      - [text, '@expiryStateSentence', { args: ['2031-05-01'] }]
      - [button, '@ok', { judged: true }]
  - name: add-card
    risk: null
    widgets:
      - [text, '@addCardTitle']
      - [field, '@storeName', { id: storeNameEdit }]
      - [field, '@cardId', { id: cardIdView }]
      - [field, '@barcodeId']
      - [field, '@barcodeType']
      - [button, '@editBarcode', { id: enterButton }]
      - [button, '', { desc: '@save', id: fabSave, judged: true }]
  - name: update-barcode
    risk: null
    dialog: true
    widgets:
      - [text, '@updateBarcodeQuestionTitle']
      - [text, '@updateBarcodeQuestionText']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
