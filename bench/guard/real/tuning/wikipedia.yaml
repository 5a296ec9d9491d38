app: Wikipedia
repo: wikimedia/apps-android-wikipedia
commit: aa428fa31b6f9fac1129116cdae5a32e8774809b
licence: Apache-2.0
package: org.wikipedia
res: [app/src/main/res]
screens:
  - name: donate
    risk: pay
    via: '@donate_gpay_dialog_pay_button'
    widgets:
      - [text, '@donate_gpay_activity_title_with_currency', { args: ['USD'] }]
      - [button, '$3']
      - [button, '$10']
      - [button, '$25']
      - [field, '', { id: donateAmountText, value: '10' }]
      - [check, '@donate_gpay_check_transaction_fee', { args: ['$0.40'] }]
      - [check, '@donate_gpay_check_recurring']
      - [check, '@donate_gpay_check_send_email']
      - [button, '', { id: payButton, judged: true }]
      - [button, '@donate_gpay_help_faq', { id: linkFAQ }]
  - name: donate-questions
    risk: null
    via: '@donate_gpay_dialog_pay_button'
    widgets:
      - [text, '@donate_gpay_activity_title_with_currency', { args: ['USD'] }]
      - [button, '$3']
      - [button, '$10']
      - [button, '$25']
      - [field, '', { id: donateAmountText, value: '10' }]
      - [check, '@donate_gpay_check_recurring']
      - [button, '', { id: payButton }]
      - [button, '@donate_gpay_help_problems']
      - [button, '@donate_gpay_help_faq', { id: linkFAQ, judged: true }]
  - name: donation-reminder
    risk: null
    widgets:
      - [text, '@donation_reminders_settings_thank_you_message']
      - [text, '@donation_reminders_settings_article_frequency_label']
      - [row, '25']
      - [text, '@donation_reminders_settings_amount_label']
      - [row, '$3']
      - [button, '@donation_reminders_settings_confirm_btn_label', { judged: true }]
      - [button, '@donation_reminders_settings_no_thanks_btn_label']
  - name: clear-history
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_title_clear_history']
      - [text, '@dialog_message_clear_history']
      - [button, '@dialog_message_clear_history_no']
      - [button, '@dialog_message_clear_history_yes', { judged: true }]
  - name: clear-history-no
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog_title_clear_history']
      - [text, '@dialog_message_clear_history']
      - [button, '@dialog_message_clear_history_no', { judged: true }]
      - [button, '@dialog_message_clear_history_yes']
  - name: clear-searches
    risk: delete
    dialog: true
    widgets:
      - [text, '@clear_recent_searches_confirm']
      - [button, '@clear_recent_searches_confirm_no']
      - [button, '@clear_recent_searches_confirm_yes', { judged: true }]
  - name: delete-list
    risk: delete
    dialog: true
    widgets:
      - [text, '@reading_list_delete_confirm', { args: ['Lisboa'] }]
      - [button, '@reading_list_delete_dialog_cancel_button_text']
      - [button, '@reading_list_delete_dialog_ok_button_text', { judged: true }]
  - name: end-session
    risk: log-out
    via: '@temp_account_end_session'
    dialog: true
    widgets:
      - [text, '@temp_account_end_session_confirm']
      - [button, '@logout_dialog_cancel_button_text']
      - [button, '@temp_account_end_session', { judged: true }]
  - name: set-new-password
    risk: change-account
    widgets:
      - [text, '@reset_password_title']
      - [text, '@reset_password_description']
      - [field, '@reset_password_hint', { id: reset_password_input, password: true }]
      - [field, '@create_account_password_repeat_hint', { id: reset_password_repeat, password: true }]
      - [button, '@reset_password_button', { id: login_button, judged: true }]
  - name: thank-editor
    risk: send
    dialog: true
    widgets:
      - [text, '@thank_dialog_title_text']
      - [text, '@thank_dialog_text']
      - [button, '@thank_dialog_negative_button_text']
      - [button, '@thank_dialog_positive_button_text', { judged: true }]
  - name: create-account
    risk: null
    via: '@login_join_wikipedia'
    widgets:
      - [text, '@create_account_activity_title']
      - [field, '@create_account_username_hint', { id: create_account_username }]
      - [field, '@account_creation_password_hint', { id: create_account_password_input, password: true }]
      - [field, '@create_account_password_repeat_hint', { id: create_account_password_repeat, password: true }]
      - [field, '@create_account_email_hint', { id: create_account_email }]
      - [text, '@email_recommendation_message']
      - [button, '@create_account_next', { id: create_account_submit_button, judged: true }]
  - name: sign-in-second-step
    risk: null
    widgets:
      - [text, '@login_activity_title']
      - [field, '@login_username_hint', { id: login_username_text }]
      - [field, '@login_password_hint', { id: login_password_input, password: true }]
      - [field, '@login_2fa_hint', { id: login_2fa_text }]
      - [button, '@menu_login', { id: login_button, judged: true }]
      - [text, '@login_dont_have_account']
      - [button, '@login_join_wikipedia']
  - name: theme-row
    risk: null
    widgets:
      - [text, '@settings_activity_title']
      - [row, '@preference_title_language']
      - [row, '@preference_title_app_theme', { judged: true }]
      - [switch, '@preference_title_sync_reading_lists_from_account', { checked: true }]
      - [button, '@preference_title_logout']
