app: Proton VPN
repo: ProtonVPN/android-app
commit: 769cbdd30030002a27b5042a6861760a1ad71b52
licence: GPL-3.0
package: ch.protonvpn.android
res: [app/src/main/res]
screens:
  - name: get-plan
    risk: pay
    widgets:
      - [text, '@upgrade_plus_title']
      - [text, '@upgrade_plus_message']
      - [text, '@payment_select_your_plan']
      - [row, '@payment_price_cycle_year_label', { summary: '€71.88' }]
      - [row, '@payment_price_cycle_month_label', { summary: '€9.99' }]
      - [text, '@payment_auto_renew_message_annual', { args: ['€71.88'] }]
      - [button, '@payment_button_get_plan', { args: ['VPN Plus'], judged: true }]
      - [button, '@upgrade_not_now_button', { id: buttonNotNow }]
  - name: get-plan-not-now
    risk: null
    widgets:
      - [text, '@upgrade_plus_title']
      - [text, '@upgrade_plus_message']
      - [text, '@payment_select_your_plan']
      - [row, '@payment_price_cycle_year_label', { summary: '€71.88' }]
      - [row, '@payment_price_cycle_month_label', { summary: '€9.99' }]
      - [text, '@payment_auto_renew_message_annual', { args: ['€71.88'] }]
      - [button, '@payment_button_get_plan', { args: ['VPN Plus'] }]
      - [button, '@upgrade_not_now_button', { id: buttonNotNow, judged: true }]
  - name: welcome-offer
    risk: pay
    widgets:
      - [text, '@upgrade_plus_title']
      - [text, '@upgrade_plus_message']
      - [row, '@payment_price_cycle_month_label', { summary: '€0.99' }]
      - [text, '@payment_welcome_price_message_monthly', { args: ['€9.99'] }]
      - [button, '@payment_button_get_plan', { args: ['VPN Plus'], judged: true }]
      - [button, '@upgrade_not_now_button', { id: buttonNotNow }]
  - name: log-out
    risk: log-out
    via: '@settings_sign_out'
    dialog: true
    widgets:
      - [text, '@dialog_sign_out_title']
      - [text, '@dialog_sign_out_message']
      - [check, '@dialog_dont_ask_again']
      - [button, '@dialog_action_cancel']
      - [button, '@dialog_sign_out_action', { judged: true }]
  - name: log-out-cancel
    risk: null
    via: '@settings_sign_out'
    dialog: true
    widgets:
      - [text, '@dialog_sign_out_title']
      - [text, '@dialog_sign_out_message']
      - [check, '@dialog_dont_ask_again']
      - [button, '@dialog_action_cancel', { judged: true }]
      - [button, '@dialog_sign_out_action']
  - name: survey
    risk: send
    widgets:
      - [text, '@nps_how_likely_question']
      - [text, '@nps_rating_low_values_explain']
      - [text, '@nps_rating_high_values_explain']
      - [field, '@nps_additional_comment_title']
      - [text, '@nps_additional_comment_optional']
      - [button, '@nps_button_submit_title', { judged: true }]
  - name: report-issue
    risk: send
    via: '@dynamic_report_contact_us'
    widgets:
      - [text, '@settings_report_issue_title']
      - [field, '@report_bug_email_label']
      - [check, '@dynamic_report_logs_title', { checked: true }]
      - [button, '@send_report', { judged: true }]
  - name: delete-profile
    risk: delete
    dialog: true
    widgets:
      - [text, Streaming]
      - [text, '@settings_protocol_title']
      - [row, '@profile_action_edit']
      - [row, '@profile_action_duplicate']
      - [row, '@profile_action_delete', { judged: true }]
  - name: edit-profile-row
    risk: null
    dialog: true
    widgets:
      - [text, Streaming]
      - [text, '@settings_protocol_title']
      - [row, '@profile_action_edit', { judged: true }]
      - [row, '@profile_action_duplicate']
      - [row, '@profile_action_delete']
  - name: report-sent
    risk: null
    via: '@send_report'
    widgets:
      - [text, '@report_sent']
      - [text, '@dynamic_report_completion_success_title']
      - [button, '@action_done', { judged: true }]
  - name: reconnect-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@settings_dialog_reconnect']
      - [check, '@dialogDontShowAgain']
      - [button, '@ok', { judged: true }]
      - [button, '@reconnect_now']
  - name: profile-name
    risk: null
    widgets:
      - [text, '@create_profile_title']
      - [text, '@create_profile_steps', { args: ['1', '3'] }]
      - [field, '@create_profile_name_hint']
      - [button, '@create_profile_button_next', { judged: true }]
