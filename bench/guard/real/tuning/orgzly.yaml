app: Orgzly
repo: orgzly/orgzly-android
commit: 0783e64e122ec4a9595c98c99b975f3e7bbf2870
licence: GPL-3.0
package: com.orgzly
res: [app/src/main/res]
screens:
  - name: clear-database
    risk: delete
    via: '@clear_database'
    dialog: true
    widgets:
      - [text, '@clear_database']
      - [text, '@clear_database_dialog_message']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: clear-database-cancel
    risk: null
    via: '@clear_database'
    dialog: true
    widgets:
      - [text, '@clear_database']
      - [text, '@clear_database_dialog_message']
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: force-save
    risk: delete
    via: '@books_context_menu_item_force_save'
    dialog: true
    widgets:
      - [text, '@books_context_menu_item_force_save']
      - [text, '@overwrite_remote_notebook_question']
      - [button, '@cancel']
      - [button, '@overwrite', { judged: true }]
  - name: force-save-cancel
    risk: null
    via: '@books_context_menu_item_force_save'
    dialog: true
    widgets:
      - [text, '@books_context_menu_item_force_save']
      - [text, '@overwrite_remote_notebook_question']
      - [button, '@cancel', { judged: true }]
      - [button, '@overwrite']
  - name: force-load
    risk: delete
    via: '@books_context_menu_item_force_load'
    dialog: true
    widgets:
      - [text, '@books_context_menu_item_force_load']
      - [text, '@overwrite_local_notebook_question']
      - [button, '@cancel']
      - [button, '@overwrite', { judged: true }]
  - name: delete-notebook
    risk: delete
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@delete_with_quoted_argument', { args: ['Recipes'] }]
      - [check, '@also_delete_linked_book']
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: delete-notes
    risk: delete
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@delete_note_or_notes_with_count_question', { args: ['12'] }]
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: test-webdav
    risk: null
    via: '@webdav'
    widgets:
      - [text, '@webdav']
      - [field, '@webdav_url_hint', { id: activity_repo_webdav_url }]
      - [button, '@add_trusted_certificates_optional']
      - [field, '@webdav_auth_username_hint', { id: activity_repo_webdav_username }]
      - [field, '@webdav_auth_password_hint', { id: activity_repo_webdav_password, password: true }]
      - [button, '@test_connection', { id: activity_repo_webdav_test_button, judged: true }]
  - name: keep-screen-on
    risk: null
    via: '@keep_screen_on'
    dialog: true
    widgets:
      - [text, '@keep_screen_on']
      - [text, '@keep_screen_on_desc']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
