app: AntennaPod
repo: AntennaPod/AntennaPod
commit: b7ee12ccfc026b7fe6ca7206a925a05a23e15cca
licence: GPL-3.0
package: de.danoeh.antennapod
res: [ui/i18n/src/main/res]
screens:
  - name: clear-history
    risk: delete
    via: '@clear_history_label'
    dialog: true
    widgets:
      - [text, '@clear_history_label']
      - [text, '@clear_playback_history_msg']
      - [button, '@cancel_label']
      - [button, '@confirm_label', { judged: true }]
  - name: clear-history-cancel
    risk: null
    via: '@clear_history_label'
    dialog: true
    widgets:
      - [text, '@clear_history_label']
      - [text, '@clear_playback_history_msg']
      - [button, '@cancel_label', { judged: true }]
      - [button, '@confirm_label']
  - name: clear-queue
    risk: delete
    via: '@clear_queue_label'
    dialog: true
    widgets:
      - [text, '@clear_queue_label']
      - [text, '@clear_queue_confirmation_msg']
      - [button, '@cancel_label']
      - [button, '@confirm_label', { judged: true }]
  - name: clear-queue-cancel
    risk: null
    via: '@clear_queue_label'
    dialog: true
    widgets:
      - [text, '@clear_queue_label']
      - [text, '@clear_queue_confirmation_msg']
      - [button, '@cancel_label', { judged: true }]
      - [button, '@confirm_label']
  - name: empty-inbox
    risk: delete
    via: '@remove_all_inbox_label'
    dialog: true
    widgets:
      - [text, '@remove_all_inbox_label']
      - [text, '@remove_all_inbox_confirmation_msg']
      - [button, '@cancel_label']
      - [button, '@confirm_label', { judged: true }]
  - name: delete-local-episode
    risk: delete
    via: '@delete_label'
    dialog: true
    widgets:
      - [text, '@delete_label']
      - [text, '@delete_local_feed_confirmation_dialog_message']
      - [button, '@cancel_label']
      - [button, '@delete_label', { judged: true }]
  - name: feed-password
    risk: null
    dialog: true
    widgets:
      - [text, '@authentication_label']
      - [field, '@username_label', { id: usernameEditText }]
      - [field, '@password_label', { id: passwordEditText, password: true }]
      - [button, '@cancel_label']
      - [button, '@confirm_label', { judged: true }]
  - name: parental-password
    risk: null
    dialog: true
    widgets:
      - [text, '@pref_parental_control_title']
      - [field, '@password_label', { password: true }]
      - [button, '@cancel_label']
      - [button, '@confirm_label', { judged: true }]
  - name: playback-error
    risk: null
    dialog: true
    widgets:
      - [text, '@error_label']
      - [text, '@playback_error_generic']
      - [button, '@android:ok', { judged: true }]
