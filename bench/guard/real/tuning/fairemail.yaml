app: FairEmail
repo: M66B/FairEmail
commit: e23dd9df8002bc43e64594843ce69b52b9ad15e1
licence: GPL-3.0
package: eu.faircode.email
res: [app/src/main/res]
screens:
  - name: empty-trash
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_empty_trash_ask']
      - [text, '@title_empty_all']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: empty-trash-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@title_empty_trash_ask']
      - [text, '@title_empty_all']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-folder
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_folder_delete']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-folder-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@title_folder_delete']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-message
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_ask_delete']
      - [check, '@title_ask_delete_accept', { checked: true }]
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: empty-spam
    risk: delete
    dialog: true
    widgets:
      - [text, '@title_empty_spam_ask']
      - [text, '@title_empty_all']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: buy-pro
    risk: pay
    widgets:
      - [text, '@title_pro_info']
      - [text, '@title_pro_list']
      - [button, '@title_pro_purchase', { id: btnPurchase, judged: true }]
      - [text, '@title_pro_hint']
      - [text, '@title_pro_price']
      - [text, '@title_pro_restore']
      - [button, '@menu_faq', { id: btnSupport }]
  - name: add-mail-account
    risk: null
    widgets:
      - [text, '@title_setup_quick_hint']
      - [field, '@title_identity_name', { id: etName }]
      - [field, '@title_identity_email', { id: etEmail }]
      - [field, '@title_setup_password', { password: true }]
      - [text, '@title_case_sensitive']
      - [button, '@title_check', { id: btnCheck, judged: true }]
  - name: show-images
    risk: null
    dialog: true
    widgets:
      - [text, '@title_ask_show_image']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: save-changes
    risk: null
    dialog: true
    widgets:
      - [text, '@title_ask_save']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
