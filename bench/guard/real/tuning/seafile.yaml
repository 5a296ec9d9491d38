app: Seafile
repo: haiwen/seadroid
commit: 537febc3ef3b964ce16e23abc268fc923177419b
licence: AGPL-3.0
package: com.seafile.seadroid2
res: [app/src/main/res]
screens:
  - name: delete-library
    risk: delete
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@delete_repo_title']
      - [text, '@delete_repo']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: delete-library-cancel
    risk: null
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@delete_repo_title']
      - [text, '@delete_repo']
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: delete-file
    risk: delete
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@delete_file_f']
      - [text, '@delete_file']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: sign-out
    risk: log-out
    via: '@settings_account_sign_out_title'
    dialog: true
    widgets:
      - [text, '@settings_account_sign_out_title']
      - [text, '@settings_account_sign_out_confirm']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: sign-out-cancel
    risk: null
    via: '@settings_account_sign_out_title'
    dialog: true
    widgets:
      - [text, '@settings_account_sign_out_title']
      - [text, '@settings_account_sign_out_confirm']
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: delete-transfer-records
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_records']
      - [check, '@delete_local_file_sametime']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: delete-comment
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_confirm']
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: delete-comment-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@delete_confirm']
      - [button, '@cancel', { judged: true }]
      - [button, '@delete']
  - name: sign-in
    risk: null
    widgets:
      - [check, '@accounts_https_hint']
      - [field, '@server_hint', { id: server_url }]
      - [field, '@email_hint', { id: email_address }]
      - [field, '@passwd_hint', { id: password, password: true }]
      - [button, '@login', { id: login_button, judged: true }]
  - name: new-encrypted-library
    risk: null
    via: '@create_new_repo'
    dialog: true
    widgets:
      - [text, '@create_new_repo']
      - [field, '@name_hint', { id: edit_name }]
      - [switch, '@encrypt', { checked: true }]
      - [field, '@passwd_min_len_limit_hint', { id: edit_text_pwd1, password: true, args: ['8'] }]
      - [field, '@passwd_confirmation_hint', { id: edit_text_pwd2, password: true }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
