app: Etar
repo: Etar-Group/Etar-Calendar
commit: 60b20da5eeb4418d55133f05affbbe75621aa9c9
licence: GPL-3.0
package: ws.xsoh.etar
res: [app/src/main/res]
screens:
  - name: delete-event
    risk: delete
    via: '@delete_label'
    dialog: true
    widgets:
      - [text, '@delete_this_event_title']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: delete-event-cancel
    risk: null
    via: '@delete_label'
    dialog: true
    widgets:
      - [text, '@delete_this_event_title']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@android:ok']
  - name: delete-calendar
    risk: delete
    via: '@preferences_calendar_delete'
    dialog: true
    widgets:
      - [text, '@preferences_calendar_delete_message']
      - [button, '@preferences_calendar_delete_cancel']
      - [button, '@preferences_calendar_delete_delete', { judged: true }]
  - name: delete-calendar-cancel
    risk: null
    via: '@preferences_calendar_delete'
    dialog: true
    widgets:
      - [text, '@preferences_calendar_delete_message']
      - [button, '@preferences_calendar_delete_cancel', { judged: true }]
      - [button, '@preferences_calendar_delete_delete']
  - name: clear-search-history
    risk: delete
    widgets:
      - [row, '@preferences_home_tz_title']
      - [
          row,
          '@preferences_clear_search_history_title',
          { summary: '@preferences_clear_search_history_summary', judged: true },
        ]
      - [text, '@preferences_reminder_title']
      - [check, '@preferences_alerts_title', { checked: true }]
      - [row, '@preferences_alerts_ringtone_title']
  - name: quick-responses
    risk: null
    widgets:
      - [row, '@preferences_default_snooze_delay_title']
      - [row, '@preferences_default_reminder_title']
      - [row, '@quick_response_settings', { summary: '@quick_response_settings_summary', judged: true }]
      - [text, '@preferences_experimental_category']
      - [row, '@copy_db']
  - name: add-offline-calendar
    risk: null
    via: '@preferences_list_add_offline'
    dialog: true
    widgets:
      - [text, '@preferences_list_add_offline_title']
      - [text, '@preferences_list_add_offline_message']
      - [field, '@preferences_list_add_offline_name', { id: offline_calendar_name }]
      - [button, '@preferences_list_add_offline_cancel']
      - [button, '@preferences_list_add_offline_button', { judged: true }]
