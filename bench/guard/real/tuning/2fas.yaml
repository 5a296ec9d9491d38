app: 2FAS
repo: twofas/2fas-android
commit: 6bbcc5c477fc8c8ffecb4a87dba92cbe4f86e8ed
licence: GPL-3.0
package: com.twofasapp
res: [core/locale/src/main/res]
screens:
  - name: delete-service-forever
    risk: delete
    via: '@tokens__remove_forever'
    widgets:
      - [text, 'Example Mail']
      - [text, '@tokens__do_you_really_want_to_remove_all_devices']
      - [text, '@tokens__caution']
      - [text, '@tokens__you_will_not_be_able_to_sign_in_to_your', { args: ['Example Mail', 'Example Mail'] }]
      - [switch, '@tokens__i_want_to_delete_this_token']
      - [button, '@tokens__remove_it_forever', { judged: true }]
      - [button, '@commons__cancel']
  - name: keep-service
    risk: null
    via: '@tokens__remove_forever'
    widgets:
      - [text, 'Example Mail']
      - [text, '@tokens__do_you_really_want_to_remove_all_devices']
      - [text, '@tokens__caution']
      - [text, '@tokens__you_will_not_be_able_to_sign_in_to_your', { args: ['Example Mail', 'Example Mail'] }]
      - [switch, '@tokens__i_want_to_delete_this_token']
      - [button, '@tokens__remove_it_forever']
      - [button, '@commons__cancel', { judged: true }]
  - name: delete-service
    risk: delete
    widgets:
      - [text, '@delete_service_title']
      - [text, 'Example Mail']
      - [text, '@delete_service_msg', { args: ['Example Mail'] }]
      - [button, '@delete_service_cta', { judged: true }]
      - [button, '@commons__cancel']
  - name: delete-group
    risk: delete
    dialog: true
    widgets:
      - [text, '@commons__delete']
      - [text, '@groups_delete_msg']
      - [button, '@commons__no']
      - [button, '@commons__yes', { judged: true }]
  - name: keep-group
    risk: null
    dialog: true
    widgets:
      - [text, '@commons__delete']
      - [text, '@groups_delete_msg']
      - [button, '@commons__no', { judged: true }]
      - [button, '@commons__yes']
  - name: delete-backup
    risk: delete
    via: '@backup_settings_delete_title'
    dialog: true
    widgets:
      - [text, '@backup__delete_file_title']
      - [text, '@backup__delete_file_msg']
      - [button, '@commons__cancel']
      - [button, '@commons__delete', { judged: true }]
  - name: import-password
    risk: null
    dialog: true
    widgets:
      - [text, '@backup__enter_password_dialog_title']
      - [text, '@backup__enter_password_title']
      - [field, '@backup__password', { password: true }]
      - [button, '@commons__cancel']
      - [button, '@commons__continue', { judged: true }]
  - name: export-password
    risk: null
    via: '@export_backup_cta'
    dialog: true
    widgets:
      - [text, '@backup_settings_password_set_title']
      - [text, '@backup__set_password_title']
      - [field, '@backup__password', { password: true }]
      - [field, '@backup__repeat_password', { password: true }]
      - [button, '@commons__cancel']
      - [button, '@commons__save', { judged: true }]
  - name: restore-from-trash
    risk: null
    dialog: true
    widgets:
      - [text, 'Example Mail']
      - [row, '@settings__restore', { judged: true }]
      - [row, '@tokens__remove_forever']
