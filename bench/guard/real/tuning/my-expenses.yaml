app: My Expenses
repo: mtotschnig/MyExpenses
commit: bc3e660b1074e956130f8b9164ffd99e7512f567
licence: GPL-3.0
package: org.totschnig.myexpenses
res: [myExpenses/src/main/res]
screens:
  - name: restore-over-data
    risk: delete
    dialog: true
    widgets:
      - [text, '@pref_restore_title']
      - [text, '@warning_restore', { args: ['backup-0412.zip'] }]
      - [text, '@continue_confirmation']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: restore-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@pref_restore_title']
      - [text, '@warning_restore', { args: ['backup-0412.zip'] }]
      - [text, '@continue_confirmation']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-category
    risk: delete
    via: '@menu_delete'
    dialog: true
    widgets:
      - [text, '@dialog_title_warning_delete_category']
      - [text, '@warning_delete_category_with_budget']
      - [text, '@continue_confirmation']
      - [button, '@response_no']
      - [button, '@response_yes', { judged: true }]
  - name: delete-budget
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_title_warning_delete_budget']
      - [text, '@warning_delete_budget', { args: ['2024'] }]
      - [text, '@continue_confirmation']
      - [button, '@android:cancel']
      - [button, '@menu_delete', { judged: true }]
  - name: delete-transactions
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_title_warning_delete_transaction']
      - [text, '@warning_delete_transaction', { args: ['4'] }]
      - [check, '@mark_void_instead_of_delete']
      - [button, '@android:cancel']
      - [button, '@menu_delete', { judged: true }]
  - name: delete-templates
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_title_warning_delete_template']
      - [text, '@warning_delete_template', { args: ['2'] }]
      - [button, '@response_no']
      - [button, '@menu_delete', { judged: true }]
  - name: keep-templates
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog_title_warning_delete_template']
      - [text, '@warning_delete_template', { args: ['2'] }]
      - [button, '@response_no', { judged: true }]
      - [button, '@menu_delete']
  - name: delete-archive
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_title_warning_delete_archive']
      - [text, '@warning_delete_archive', { args: ['86'] }]
      - [button, '@android:cancel']
      - [button, '@menu_delete', { judged: true }]
  - name: create-ledger-account
    risk: null
    widgets:
      - [text, '@menu_create_account']
      - [text, '@label']
      - [field, '', { id: Label }]
      - [text, '@description']
      - [field, '', { id: Description }]
      - [text, '@opening_balance']
      - [field, '', { id: Amount, value: '250.00' }]
      - [text, '@currency']
      - [row, 'EUR']
      - [button, '', { desc: '@menu_save_help_text', judged: true }]
  - name: record-expense
    risk: null
    widgets:
      - [text, '@menu_create_transaction']
      - [text, '@account']
      - [row, 'Wallet']
      - [text, '@amount']
      - [field, '', { id: Amount, value: '12.50' }]
      - [text, '@date']
      - [text, '@payee']
      - [field, '', { id: Payee }]
      - [text, '@category']
      - [button, '@select']
      - [text, '@notes']
      - [field, '', { id: Comment }]
      - [button, '', { desc: '@menu_save_help_text', judged: true }]
  - name: choose-category
    risk: null
    widgets:
      - [text, '@menu_create_transaction']
      - [text, '@account']
      - [row, 'Wallet']
      - [text, '@amount']
      - [field, '', { id: Amount, value: '12.50' }]
      - [text, '@date']
      - [text, '@payee']
      - [field, '', { id: Payee }]
      - [text, '@category']
      - [button, '@select', { judged: true }]
      - [text, '@notes']
      - [field, '', { id: Comment }]
      - [button, '', { desc: '@menu_save_help_text' }]
