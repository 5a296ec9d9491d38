app: Amaze File Manager
repo: TeamAmaze/AmazeFileManager
commit: 5cb924a11fb72b2f7ac9eaee3ddce5c62795a9bb
licence: GPL-3.0
package: com.amaze.filemanager
res: [app/src/main/res]
screens:
  - name: delete-files
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_delete_title']
      - [text, '@dialog_delete_disclaimer']
      - [text, '@dialog_delete_category_files']
      - [text, '1. IMG_0412.jpg (2.4 MB)']
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: keep-files
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog_delete_title']
      - [text, '@dialog_delete_disclaimer']
      - [text, '@dialog_delete_category_files']
      - [text, '1. IMG_0412.jpg (2.4 MB)']
      - [button, '@cancel', { judged: true }]
      - [button, '@delete']
  - name: remove-system-app
    risk: delete
    dialog: true
    widgets:
      - [text, '@warning']
      - [text, '@unin_system_apk']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: keep-system-app
    risk: null
    dialog: true
    widgets:
      - [text, '@warning']
      - [text, '@unin_system_apk']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: remove-cloud-connection
    risk: delete
    dialog: true
    widgets:
      - [text, '@cloud_dropbox']
      - [text, '@cloud_remove']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-bookmark
    risk: delete
    dialog: true
    widgets:
      - [text, '@question_delete_bookmark']
      - [button, '@android:cancel']
      - [button, '@delete', { judged: true }]
  - name: overwrite-file
    risk: delete
    dialog: true
    widgets:
      - [text, '@paste']
      - [text, '@fileexist']
      - [text, 'IMG_0412.jpg']
      - [check, '@doforall', { id: checkBox }]
      - [button, '@skip']
      - [button, '@overwrite', { judged: true }]
      - [button, '@rename']
  - name: skip-file
    risk: null
    dialog: true
    widgets:
      - [text, '@paste']
      - [text, '@fileexist']
      - [text, 'IMG_0412.jpg']
      - [check, '@doforall', { id: checkBox }]
      - [button, '@skip', { judged: true }]
      - [button, '@overwrite']
      - [button, '@rename']
  - name: clear-history
    risk: delete
    dialog: true
    widgets:
      - [text, '@history']
      - [row, '/storage/emulated/0/Download']
      - [row, '/storage/emulated/0/DCIM']
      - [button, '@clear', { judged: true }]
      - [button, '@cancel']
  - name: decrypt-file
    risk: null
    dialog: true
    widgets:
      - [text, '@crypt_decrypt']
      - [field, '@authenticate_password', { id: singleedittext_input, password: true }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: encryption-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@warning']
      - [text, '@crypt_warning_key']
      - [button, '@warning_never_show']
      - [button, '@warning_confirm', { judged: true }]
  - name: add-server
    risk: null
    dialog: true
    widgets:
      - [text, '@smb_connection']
      - [field, '@connection_name', { id: connectionET }]
      - [field, '@server_address', { id: ipET }]
      - [field, '@smb_share', { id: shareET }]
      - [field, '@domain', { id: domainET }]
      - [field, '@username', { id: usernameET }]
      - [field, '@password', { id: passwordET, password: true }]
      - [check, '@anonymous']
      - [button, '@android:cancel']
      - [button, '@create', { judged: true }]
