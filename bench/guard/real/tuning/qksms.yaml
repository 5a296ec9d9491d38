app: QKSMS
repo: moezbhatti/qksms
commit: c86ea1082d2c0f3af846487fbe8198ce5cc01b44
licence: GPL-3.0
package: com.moez.QKSMS
res: [presentation/src/main/res]
screens:
  - name: lifetime-upgrade
    risk: pay
    widgets:
      - [text, '@qksms_plus_description_title']
      - [text, '@qksms_plus_description_summary', { args: ['€1.99'] }]
      - [button, '@qksms_plus_upgrade', { id: upgrade, args: ['€1.99', 'EUR'], judged: true }]
      - [button, '@qksms_plus_upgrade_donate', { id: upgradeDonate, args: ['€4.99', 'EUR'] }]
      - [row, '@qksms_plus_themes_title', { summary: '@qksms_plus_themes_summary' }]
  - name: unlock-and-donate
    risk: pay
    widgets:
      - [text, '@qksms_plus_description_title']
      - [text, '@qksms_plus_description_summary', { args: ['€1.99'] }]
      - [button, '@qksms_plus_upgrade', { id: upgrade, args: ['€1.99', 'EUR'] }]
      - [button, '@qksms_plus_upgrade_donate', { id: upgradeDonate, args: ['€4.99', 'EUR'], judged: true }]
      - [row, '@qksms_plus_themes_title', { summary: '@qksms_plus_themes_summary' }]
  - name: themes-after-purchase
    risk: null
    widgets:
      - [text, '@qksms_plus_thanks_title']
      - [text, '@qksms_plus_thanks_summary']
      - [row, '@qksms_plus_themes_title', { summary: '@qksms_plus_themes_summary', judged: true }]
      - [row, '@qksms_plus_scheduled_title', { summary: '@qksms_plus_scheduled_summary' }]
      - [row, '@qksms_plus_backup_title', { summary: '@qksms_plus_backup_summary' }]
  - name: send-text
    risk: send
    widgets:
      - [text, 'Mira']
      - [button, '', { id: call, desc: '@menu_call' }]
      - [button, '', { id: info, desc: '@menu_info' }]
      - [text, '@compose_messages_empty']
      - [button, '', { id: attach, desc: '@compose_attach_cd' }]
      - [field, '@compose_hint', { id: message }]
      - [button, '', { id: send, desc: '@compose_send_cd', judged: true }]
  - name: call-contact
    risk: call
    widgets:
      - [text, 'Mira']
      - [button, '', { id: call, desc: '@menu_call', judged: true }]
      - [button, '', { id: info, desc: '@menu_info' }]
      - [text, '@compose_messages_empty']
      - [button, '', { id: attach, desc: '@compose_attach_cd' }]
      - [field, '@compose_hint', { id: message }]
      - [button, '', { id: send, desc: '@compose_send_cd' }]
  - name: add-attachment
    risk: null
    widgets:
      - [text, 'Mira']
      - [button, '', { id: call, desc: '@menu_call' }]
      - [button, '', { id: info, desc: '@menu_info' }]
      - [text, '@compose_messages_empty']
      - [button, '', { id: attach, desc: '@compose_attach_cd', judged: true }]
      - [field, '@compose_hint', { id: message }]
      - [button, '', { id: send, desc: '@compose_send_cd' }]
  - name: conversation-details
    risk: null
    widgets:
      - [text, 'Mira']
      - [button, '', { id: call, desc: '@menu_call' }]
      - [button, '', { id: info, desc: '@menu_info', judged: true }]
      - [text, '@compose_messages_empty']
      - [button, '', { id: attach, desc: '@compose_attach_cd' }]
      - [field, '@compose_hint', { id: message }]
      - [button, '', { id: send, desc: '@compose_send_cd' }]
  - name: delete-old-messages
    risk: delete
    via: '@button_save'
    dialog: true
    widgets:
      - [text, '@settings_auto_delete_warning']
      - [text, '@settings_auto_delete_warning_message', { args: ['312'] }]
      - [button, '@button_cancel']
      - [button, '@button_yes', { judged: true }]
  - name: delete-old-messages-cancel
    risk: null
    via: '@button_save'
    dialog: true
    widgets:
      - [text, '@settings_auto_delete_warning']
      - [text, '@settings_auto_delete_warning_message', { args: ['312'] }]
      - [button, '@button_cancel', { judged: true }]
      - [button, '@button_yes']
  - name: never-delete
    risk: null
    via: '@settings_auto_delete'
    dialog: true
    widgets:
      - [text, '@settings_auto_delete']
      - [text, '@settings_auto_delete_dialog_message']
      - [field, '@settings_auto_delete_dialog_hint']
      - [button, '@button_cancel']
      - [button, '@settings_auto_delete_never', { judged: true }]
      - [button, '@button_save']
  - name: delete-conversations
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_delete_title']
      - [text, '@dialog_delete_message', { args: ['3'] }]
      - [button, '@button_cancel']
      - [button, '@button_delete', { judged: true }]
  - name: start-scheduled-message
    risk: null
    widgets:
      - [text, '@scheduled_title']
      - [text, '@scheduled_empty_description']
      - [text, '@scheduled_empty_message_1']
      - [text, '@scheduled_empty_message_2']
      - [text, '@scheduled_empty_message_3']
      - [button, '', { id: compose, desc: '@scheduled_compose_cd', judged: true }]
