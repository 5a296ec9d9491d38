app: openHAB
repo: openhab/openhab-android
commit: af29c0afcf2bea5ffeeb41304670ead39a28fb4f
licence: EPL-2.0
package: org.openhab.habdroid
res: [mobile/src/main/res]
screens:
  - name: remove-server
    risk: delete
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@settings_server_confirm_deletion']
      - [button, '@android:cancel']
      - [button, '@delete', { judged: true }]
  - name: remove-server-cancel
    risk: null
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@settings_server_confirm_deletion']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@delete']
  - name: reset-notification-categories
    risk: delete
    via: '@settings_notification_reset_settings'
    dialog: true
    widgets:
      - [text, '@settings_notification_reset_settings_confirm']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: reset-notification-categories-cancel
    risk: null
    via: '@settings_notification_reset_settings'
    dialog: true
    widgets:
      - [text, '@settings_notification_reset_settings_confirm']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: notification-hint
    risk: null
    dialog: true
    widgets:
      - [text, '@settings_notification_hint']
      - [button, '@settings_notification_reset_settings']
      - [button, '@android:ok', { judged: true }]
  - name: save-server
    risk: null
    dialog: true
    widgets:
      - [text, '@settings_server_confirm_leave_title']
      - [text, '@settings_server_confirm_leave_message']
      - [button, '@android:cancel']
      - [button, '@discard']
      - [button, '@save', { judged: true }]
