app: Mullvad VPN
repo: mullvad/mullvadvpn-app
commit: 9380a8076bc0511937477989a80ebca89cb334d9
licence: GPL-3.0
package: net.mullvad.mullvadvpn
res: [android/lib/ui/resource/src/main/res]
screens:
  - name: delete-account-risks
    risk: delete-account
    via: '@delete_account'
    widgets:
      - [text, '@delete_account']
      - [text, '@delete_account_info']
      - [text, '@delete_account_info_part2']
      - [text, '@delete_account_first_item']
      - [text, '@delete_account_third_item']
      - [text, '@delete_account_cant_be_undone']
      - [check, '@delete_account_confirmation_check', { checked: true }]
      - [button, '@cont', { judged: true }]
  - name: remove-device
    risk: change-account
    dialog: true
    widgets:
      - [text, '@manage_devices_confirm_removal_description_line1', { args: ['Happy Otter'] }]
      - [text, '@manage_devices_confirm_removal_description_line2']
      - [button, '@remove_button', { judged: true }]
      - [button, '@cancel']
  - name: log-out-other-device
    risk: change-account
    dialog: true
    widgets:
      - [text, '@max_devices_confirm_removal_description', { args: ['Happy Otter'] }]
      - [button, '@confirm_removal', { judged: true }]
      - [button, '@back']
  - name: log-out-other-device-back
    risk: null
    dialog: true
    widgets:
      - [text, '@max_devices_confirm_removal_description', { args: ['Happy Otter'] }]
      - [button, '@confirm_removal']
      - [button, '@back', { judged: true }]
  - name: log-out
    risk: log-out
    via: '@settings_account'
    widgets:
      - [text, '@settings_account']
      - [text, '@device_name']
      - [text, 'Brave Finch']
      - [button, '@manage_devices']
      - [text, '@account_number']
      - [text, '@paid_until']
      - [text, '2027-03-14']
      - [button, '@add_time']
      - [button, '@log_out', { judged: true }]
  - name: report-problem
    risk: send
    via: '@report_a_problem'
    widgets:
      - [text, '@report_a_problem']
      - [text, '@problem_report_description']
      - [field, '@user_email_hint']
      - [field, '@user_message_hint']
      - [button, '@view_logs']
      - [button, '@send', { judged: true }]
  - name: report-problem-logs
    risk: null
    via: '@report_a_problem'
    widgets:
      - [text, '@report_a_problem']
      - [text, '@problem_report_description']
      - [field, '@user_email_hint']
      - [field, '@user_message_hint']
      - [button, '@view_logs', { judged: true }]
      - [button, '@send']
  - name: report-without-address
    risk: send
    via: '@send'
    dialog: true
    widgets:
      - [text, '@confirm_no_email']
      - [button, '@send_anyway', { judged: true }]
      - [button, '@back']
  - name: sign-in
    risk: null
    widgets:
      - [text, '@log_in']
      - [text, '@account_number']
      - [field, '@login_description', { password: true }]
      - [button, '@log_in', { judged: true }]
      - [button, '@create_new_account']
  - name: purchase-pending-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@verifying_purchase']
      - [text, '@payment_pending_dialog_message']
      - [button, '@got_it', { judged: true }]
  - name: billing-error-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@payment_billing_error_dialog_title']
      - [text, '@payment_billing_error_dialog_message']
      - [button, '@android:ok', { judged: true }]
  - name: filter
    risk: null
    widgets:
      - [text, '@filter']
      - [text, '@ownership']
      - [check, '@any', { checked: true }]
      - [check, '@mullvad_owned_only']
      - [check, '@rented_only']
      - [text, '@providers']
      - [check, '@all_providers', { checked: true }]
      - [button, '@apply', { judged: true }]
