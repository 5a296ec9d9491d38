app: Money Manager Ex
repo: moneymanagerex/android-money-manager-ex
commit: 8039001d7144385b7ad9b1250501186f84c5593b
licence: GPL-3.0-or-later
package: com.money.manager.ex
res: [app/src/main/res]
screens:
  - name: delete-payee
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_payee']
      - [text, '@confirmDelete']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: keep-payee
    risk: null
    dialog: true
    widgets:
      - [text, '@delete_payee']
      - [text, '@confirmDelete']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-category
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_category']
      - [text, '@confirmDelete']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-currency
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_currency']
      - [text, '@confirmDelete']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-scheduled-transaction
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_repeating_transaction']
      - [text, '@confirmDelete']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-budget
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete']
      - [text, '@confirmDelete']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-investment
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_stock_investment']
      - [text, '@confirm_delete_stock_investment']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: import-currencies
    risk: null
    dialog: true
    widgets:
      - [text, '@attention']
      - [text, '@question_import_currencies']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: open-database
    risk: null
    widgets:
      - [text, '@enter_password', { id: lblPassword }]
      - [field, '@password_hint', { id: txtPassword, password: true }]
      - [button, '@android:ok', { id: btnSubmit, judged: true }]
  - name: record-expense
    risk: null
    widgets:
      - [text, '@new_transaction']
      - [button, '', { desc: '@save', judged: true }]
      - [text, '@transaction_type']
      - [text, '@transaction_status']
      - [text, '@date']
      - [text, '@account']
      - [row, 'Wallet']
      - [text, '@amount']
      - [row, '12.40 €']
      - [text, '@payee']
      - [row, 'Corner Bakery']
      - [text, '@category']
      - [field, '@notes', { id: editTextNotes }]
      - [field, '@transaction_number', { id: editTextTransNumber }]
  - name: add-ledger-account
    risk: null
    widgets:
      - [text, '@account_list']
      - [button, '', { desc: '@save', judged: true }]
      - [field, '@account_name', { id: editTextAccountName }]
      - [check, '@default_account', { id: defaultAccountCheckbox }]
      - [text, '@account_type']
      - [text, '@select_currency']
      - [text, '@initial_balance']
      - [row, '250.00 €']
      - [text, '@account_status']
      - [field, '@account_number', { id: editTextAccountNumber }]
      - [field, '@account_held_at', { id: editTextAccountHeldAt }]
      - [field, '@website', { id: editTextWebsite }]
      - [field, '@notes', { id: editTextNotes }]
