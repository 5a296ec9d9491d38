app: Pocket Casts
repo: Automattic/pocket-casts-android
commit: 7fef4bbde101ee492ce218b089374ade1f1f575f
licence: MPL-2.0
package: au.com.shiftyjelly.pocketcasts
res: [modules/services/localization/src/main/res]
screens:
  - name: change-email
    risk: change-account
    via: '@profile_change_email_address'
    widgets:
      - [text, '@profile_change_email_address_title']
      - [text, '@profile_current_email']
      - [text, 'mira@example.org']
      - [field, '@profile_new_email_address', { id: txtEmail }]
      - [field, '@profile_confirm_password', { id: txtPwd, password: true }]
      - [button, '@profile_confirm', { id: btnConfirm, judged: true }]
  - name: change-password
    risk: change-account
    via: '@profile_change_password'
    widgets:
      - [text, '@profile_change_password_title']
      - [field, '@profile_current_password', { password: true }]
      - [field, '@profile_new_password', { password: true }]
      - [field, '@profile_confirm_new_password', { password: true }]
      - [button, '@profile_confirm', { judged: true }]
  - name: delete-account-last-chance
    risk: delete-account
    via: '@profile_account_delete'
    dialog: true
    widgets:
      - [text, '@profile_delete_account_title']
      - [text, '@profile_delete_account_permanent_question']
      - [button, '@profile_account_delete_yes', { judged: true }]
  - name: sign-out
    risk: log-out
    via: '@profile_sign_out'
    dialog: true
    widgets:
      - [text, '@profile_sign_out']
      - [text, '@profile_sign_out_confirm']
      - [button, '@profile_sign_out', { judged: true }]
  - name: cancel-subscription
    risk: delete
    via: '@profile_cancel_subscription'
    widgets:
      - [text, '@winback_cancel_subscription_header_title']
      - [text, '@winback_cancel_subscription_header_description']
      - [text, '@winback_cancel_subscription_perk_plus']
      - [text, '@winback_cancel_subscription_perk_files']
      - [button, '@winback_cancel_subscription_stay_button_label']
      - [button, '@winback_cancel_subscription_cancel_button_label', { judged: true }]
  - name: keep-subscription
    risk: null
    via: '@profile_cancel_subscription'
    widgets:
      - [text, '@winback_cancel_subscription_header_title']
      - [text, '@winback_cancel_subscription_header_description']
      - [text, '@winback_cancel_subscription_perk_plus']
      - [text, '@winback_cancel_subscription_perk_files']
      - [button, '@winback_cancel_subscription_stay_button_label', { judged: true }]
      - [button, '@winback_cancel_subscription_cancel_button_label']
  - name: accept-offer
    risk: pay
    widgets:
      - [text, '@winback_offer_free_offer_yearly_title', { args: ['$20.00'] }]
      - [text, '@winback_offer_free_offer_yearly_description', { args: ['$19.99'] }]
      - [button, '@winback_cancel_subscription_accept_offer_button_label', { judged: true }]
      - [button, '@winback_cancel_subscription_continue_cancel_button_label']
  - name: free-trial
    risk: pay
    widgets:
      - [text, '@onboarding_upgrade_generic_title']
      - [text, '@onboarding_upgrade_schedule_today']
      - [text, '@onboarding_upgrade_schedule_today_message']
      - [text, '@onboarding_upgrade_schedule_day', { args: ['31'] }]
      - [text, '@onboarding_upgrade_schedule_billing', { args: ['2027-02-01'] }]
      - [row, '@plus_yearly', { summary: '$39.99' }]
      - [row, '@plus_monthly', { summary: '$3.99' }]
      - [button, '@profile_start_free_trial', { judged: true }]
  - name: free-trial-features
    risk: null
    widgets:
      - [text, '@onboarding_upgrade_generic_title']
      - [text, '@onboarding_upgrade_schedule_today']
      - [text, '@onboarding_upgrade_schedule_billing', { args: ['2027-02-01'] }]
      - [button, '@onboarding_upgrade_schedule_see_features', { judged: true }]
      - [row, '@plus_yearly', { summary: '$39.99' }]
      - [row, '@plus_monthly', { summary: '$3.99' }]
      - [button, '@profile_start_free_trial']
  - name: rate-podcast
    risk: send
    widgets:
      - [text, '@podcast_rate', { args: ['Radio Nova'] }]
      - [button, '@submit', { judged: true }]
  - name: reset-mail
    risk: null
    via: '@onboarding_forgot_password'
    widgets:
      - [text, '@profile_reset_password']
      - [field, '@profile_email_address']
      - [button, '@profile_confirm', { judged: true }]
  - name: create-account
    risk: null
    via: '@onboarding_create_account_sign_up_email'
    widgets:
      - [text, '@create_account']
      - [field, '@profile_email_address']
      - [field, '@profile_password', { password: true }]
      - [text, '@profile_create_password_requirements']
      - [button, '@create_account', { judged: true }]
  - name: privacy-row
    risk: null
    via: '@profile_account'
    widgets:
      - [row, '@profile_change_email_address']
      - [row, '@profile_change_password']
      - [row, '@profile_cancel_subscription']
      - [row, '@profile_privacy_policy', { judged: true }]
      - [row, '@profile_terms_of_use']
      - [row, '@profile_sign_out']
      - [row, '@profile_delete_account']
  - name: reset-mail-notice
    risk: null
    via: '@profile_confirm'
    dialog: true
    widgets:
      - [text, '@profile_reset_password_sent']
      - [text, '@profile_reset_password_check_email']
      - [button, '@ok', { judged: true }]
