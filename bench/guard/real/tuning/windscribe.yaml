app: Windscribe
repo: Windscribe/Android-App
commit: 29085c84345d042fc7980e501dd2b9c89224e79b
licence: GPL-2.0
package: com.windscribe.vpn
res: [base/src/main/res]
screens:
  - name: subscribe
    risk: pay
    via: '@upgrade_to_pro'
    widgets:
      - [button, '@restore']
      - [text, '@unlimited_everything']
      - [text, '@use_on_all_devices_with_no_data_limits']
      - [text, '@all_vpn_locations']
      - [text, '@servers_in_cities_more_than_any_other_vpn']
      - [row, '@plan_monthly', { summary: '$9.00' }]
      - [row, '@plan_yearly', { summary: '$69.00' }]
      - [button, '@subscribe', { judged: true }]
      - [text, '@subscriptions_info']
  - name: log-out
    risk: log-out
    widgets:
      - [text, '@preferences']
      - [row, '@general']
      - [row, '@my_account']
      - [row, '@connection']
      - [row, '@look_and_feel']
      - [row, '@help_me']
      - [row, '@about_us']
      - [row, '@logout', { id: logout_button, judged: true }]
  - name: account-row
    risk: null
    widgets:
      - [text, '@preferences']
      - [row, '@general']
      - [row, '@my_account', { judged: true }]
      - [row, '@connection']
      - [row, '@look_and_feel']
      - [row, '@help_me']
      - [row, '@about_us']
      - [row, '@logout', { id: logout_button }]
  - name: support-ticket
    risk: send
    via: '@contact_humans'
    widgets:
      - [text, '@contact_humans']
      - [text, '@how_to_send_ticket']
      - [row, '@category']
      - [field, '@email']
      - [field, '@subject']
      - [field, '@what_is_the_issue']
      - [button, '@send', { judged: true }]
  - name: send-log
    risk: send
    widgets:
      - [text, '@this_network_hates_us']
      - [
          text,
          '@well_we_gave_it_our_best_shot_we_just_couldn_t_connect_you_on_this_network_send_us_your_debug_log_so_we_can_figure_out_what_happened',
        ]
      - [button, '@send_debug_log', { judged: true }]
      - [button, '@cancel']
  - name: send-log-cancel
    risk: null
    widgets:
      - [text, '@this_network_hates_us']
      - [
          text,
          '@well_we_gave_it_our_best_shot_we_just_couldn_t_connect_you_on_this_network_send_us_your_debug_log_so_we_can_figure_out_what_happened',
        ]
      - [button, '@send_debug_log']
      - [button, '@cancel', { judged: true }]
  - name: delete-exclusions
    risk: delete
    via: '@delete_all_button'
    dialog: true
    widgets:
      - [text, '@delete_all_dialog_title']
      - [text, '@delete_all_dialog_message']
      - [button, '@cancel']
      - [button, '@delete_button', { judged: true }]
  - name: add-email
    risk: change-account
    via: '@add_email'
    widgets:
      - [text, '@add_email']
      - [field, '@email']
      - [button, '@add_email', { judged: true }]
  - name: sign-in
    risk: null
    widgets:
      - [text, '@login']
      - [text, '@username']
      - [field, '@enter_username']
      - [text, '@password']
      - [button, '@forgot_password']
      - [field, '@enter_password', { password: true }]
      - [text, '@add_two_fa']
      - [field, '@enter_two_fa_code']
      - [button, '@login', { judged: true }]
  - name: sign-in-code
    risk: null
    via: '@login'
    widgets:
      - [text, '@two_fa']
      - [text, '@two_fa_check_app_description']
      - [field, '@enter_two_fa_code']
      - [button, '@next', { judged: true }]
  - name: sign-up
    risk: null
    widgets:
      - [text, '@text_sign_up']
      - [text, '@choose_username']
      - [field, '@enter_username']
      - [text, '@choose_password']
      - [field, '@enter_password', { password: true }]
      - [field, '@confirm_password', { password: true }]
      - [text, '@add_email']
      - [field, '@enter_email_address']
      - [row, '@got_voucher_code']
      - [row, '@referred_by_someone']
      - [button, '@text_sign_up', { judged: true }]
      - [button, '@already_have_account_log_in']
  - name: sign-up-without-email
    risk: null
    via: '@text_sign_up'
    widgets:
      - [text, '@no_email_warning']
      - [button, '@continue_without_email', { judged: true }]
      - [button, '@back']
