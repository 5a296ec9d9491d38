app: Private Internet Access
repo: pia-foss/android
commit: 5a836809200d69462f3023516a23cfaa491e8e30
licence: GPL-3.0
package: com.privateinternetaccess.android
res: [app/src/main/res]
screens:
  - name: confirm-purchase
    risk: pay
    widgets:
      - [text, '@confirm_your_purchase']
      - [text, '@plan_only']
      - [text, '@yearly']
      - [text, '@total_cost']
      - [text, '$39.99']
      - [button, '@submit', { id: fragment_purchasing_finalize_submit, judged: true }]
  - name: start-trial
    risk: pay
    widgets:
      - [text, '@free_trial_header']
      - [text, '@free_trial_cost', { args: ['$39.99'] }]
      - [text, '@free_trial_guarantee']
      - [text, '@free_trial_protection_header']
      - [text, '@free_trial_protection_text']
      - [text, '@free_trial_devices_header']
      - [text, '@free_trial_devices_text']
      - [text, '@free_trial_region_header']
      - [text, '@free_trial_region_text']
      - [button, '@free_trial_start', { id: fragment_trial_start, judged: true }]
      - [button, '@free_trial_see_all', { id: fragment_trial_see_all }]
  - name: see-plans
    risk: null
    widgets:
      - [text, '@free_trial_header']
      - [text, '@free_trial_cost', { args: ['$39.99'] }]
      - [text, '@free_trial_guarantee']
      - [text, '@free_trial_protection_header']
      - [text, '@free_trial_protection_text']
      - [text, '@free_trial_devices_header']
      - [text, '@free_trial_devices_text']
      - [text, '@free_trial_region_header']
      - [text, '@free_trial_region_text']
      - [button, '@free_trial_start', { id: fragment_trial_start }]
      - [button, '@free_trial_see_all', { id: fragment_trial_see_all, judged: true }]
  - name: subscribe
    risk: pay
    widgets:
      - [text, '@getstarted_free_trial']
      - [text, '@getstarted_trial_price', { args: ['$39.99'] }]
      - [button, '@getstarted_subscribe', { id: activity_login_purchasing_buy_button, judged: true }]
      - [button, '@login', { id: activity_login_purchasing_login_button }]
      - [button, '@purchasing_all_plans', { id: activity_login_purchasing_all_plans_button }]
      - [text, '@tos_pos_text', { args: ['@tos_text', '@pp_text'] }]
  - name: go-to-sign-in
    risk: null
    widgets:
      - [text, '@getstarted_free_trial']
      - [text, '@getstarted_trial_price', { args: ['$39.99'] }]
      - [button, '@getstarted_subscribe', { id: activity_login_purchasing_buy_button }]
      - [button, '@login', { id: activity_login_purchasing_login_button, judged: true }]
      - [button, '@purchasing_all_plans', { id: activity_login_purchasing_all_plans_button }]
      - [text, '@tos_pos_text', { args: ['@tos_text', '@pp_text'] }]
  - name: invite-friend
    risk: send
    widgets:
      - [text, '@refer_friend_invite_section_header']
      - [field, '@refer_friend_name_hint', { id: fragment_refer_full_name }]
      - [field, '@refer_friend_email_hint', { id: fragment_refer_email }]
      - [check, '', { id: fragment_referral_terms_check, checked: true }]
      - [text, '@refer_terms']
      - [button, '@refer_friend_send_invite', { id: fragment_refer_invite_button, judged: true }]
      - [text, '@refer_friend_share_header']
      - [button, '@refer_copy', { id: fragment_referral_copy_button }]
      - [button, '@refer_share', { id: fragment_referral_share_button }]
  - name: copy-referral-link
    risk: null
    widgets:
      - [text, '@refer_friend_invite_section_header']
      - [field, '@refer_friend_name_hint', { id: fragment_refer_full_name }]
      - [field, '@refer_friend_email_hint', { id: fragment_refer_email }]
      - [check, '', { id: fragment_referral_terms_check, checked: true }]
      - [text, '@refer_terms']
      - [button, '@refer_friend_send_invite', { id: fragment_refer_invite_button }]
      - [text, '@refer_friend_share_header']
      - [button, '@refer_copy', { id: fragment_referral_copy_button, judged: true }]
      - [button, '@refer_share', { id: fragment_referral_share_button }]
  - name: reset-settings
    risk: delete
    dialog: true
    widgets:
      - [text, '@pref_reset_settings']
      - [text, '@pref_reset_settings_message']
      - [button, '@dismiss']
      - [button, '@reset', { judged: true }]
  - name: keep-settings
    risk: null
    dialog: true
    widgets:
      - [text, '@pref_reset_settings']
      - [text, '@pref_reset_settings_message']
      - [button, '@dismiss', { judged: true }]
      - [button, '@reset']
  - name: remove-dedicated-ip
    risk: delete
    dialog: true
    widgets:
      - [text, '@dip_remove_header']
      - [text, '@dip_remove_body', { args: ['Sweden', '192.0.2.14'] }]
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: log-out
    risk: log-out
    via: '@logout'
    dialog: true
    widgets:
      - [text, '@logout_confirmation']
      - [text, '@logout_confirmation_text']
      - [button, '@android:cancel']
      - [button, '@logout', { judged: true }]
  - name: stay-signed-in
    risk: null
    via: '@logout'
    dialog: true
    widgets:
      - [text, '@logout_confirmation']
      - [text, '@logout_confirmation_text']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@logout']
  - name: sign-in
    risk: null
    widgets:
      - [text, '@sign_in_to_your_account']
      - [field, '@username_enter', { id: fragment_login_user }]
      - [field, '@password_enter', { id: fragment_login_password, password: true }]
      - [button, '@login', { id: fragment_login_button, judged: true }]
      - [button, '@purchasing_login_receipt', { id: fragment_login_receipt }]
      - [button, '@purchasing_magic_link', { id: fragment_login_magic_link }]
