app: Mixin Messenger
repo: MixinNetwork/android-app
commit: 7f6b9a622584a3c4a8cdb87e7f479c0756c41fc6
licence: GPL-3.0
package: one.mixin.messenger
res: [app/src/main/res]
screens:
  - name: recall-messages
    risk: delete
    via: '@Delete_for_everyone'
    dialog: true
    widgets:
      - [text, '@chat_recall_delete_alert']
      - [button, '@Learn_More']
      - [button, '@android:ok', { judged: true }]
  - name: delete-for-me
    risk: delete
    dialog: true
    widgets:
      - [text, '@chat_delete_message', { args: ['2'] }]
      - [button, '@Delete_for_me', { judged: true }]
      - [button, '@Delete_for_everyone']
  - name: clear-messages
    risk: delete
    dialog: true
    widgets:
      - [text, '@setting_storage_clear', { args: ['48', '12 MB'] }]
      - [button, '@Cancel']
      - [button, '@Clear', { judged: true }]
  - name: keep-messages
    risk: null
    dialog: true
    widgets:
      - [text, '@setting_storage_clear', { args: ['48', '12 MB'] }]
      - [button, '@Cancel', { judged: true }]
      - [button, '@Clear']
  - name: report-user
    risk: send
    dialog: true
    widgets:
      - [text, '@Report_and_block']
      - [button, '@android:cancel']
      - [button, '@Report', { judged: true }]
  - name: log-out-desktop
    risk: log-out
    widgets:
      - [text, '@Mixin_Messenger_Desktop']
      - [button, '@log_out_from_desktop', { id: auth_tv, judged: true }]
      - [text, '@desktop_on_hint']
  - name: delete-account
    risk: delete-account
    widgets:
      - [text, '@Delete_my_account']
      - [text, '@delete_account_hint']
      - [text, '@delete_account_hint_2']
      - [text, '@delete_account_hint_3']
      - [text, '@delete_account_hint_4']
      - [button, '@Delete_my_account', { id: delete_tv, judged: true }]
      - [button, '@Change_Number_Instead', { id: change_tv }]
      - [button, '@Log_out_instead', { id: log_out_tv }]
  - name: account-privacy
    risk: null
    widgets:
      - [text, '@Account']
      - [row, '@Privacy', { judged: true }]
      - [row, '@Security']
      - [row, '@Change_Phone_Number']
      - [row, '@Log_out']
      - [row, '@Delete_my_account']
  - name: account-security
    risk: null
    widgets:
      - [text, '@Account']
      - [row, '@Privacy']
      - [row, '@Security', { judged: true }]
      - [row, '@Change_Phone_Number']
      - [row, '@Log_out']
      - [row, '@Delete_my_account']
  - name: search-people
    risk: null
    widgets:
      - [text, '@Add_Contact']
      - [field, '@add_people_search_hint', { id: search_et }]
      - [text, '@my_mixin_id', { args: ['40012345'] }]
      - [button, '@Search', { id: search_tv, judged: true }]
  - name: correct-typed-number
    risk: null
    via: '@Continue'
    dialog: true
    widgets:
      - [text, '@landing_invitation_dialog_content', { args: ['+1 2025550143'] }]
      - [button, '@Change', { judged: true }]
      - [button, '@Confirm']
  - name: keep-phone-number
    risk: null
    via: '@Change_Phone_Number'
    dialog: true
    widgets:
      - [text, '@profile_modify_number']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@Change_Phone_Number']
