app: Bitwarden
repo: bitwarden/android
commit: d817f6b4bf7c17172a74fabca1e09e738c7ec6c9
licence: GPL-3.0
package: com.x8bit.bitwarden
res: [ui/src/main/res]
screens:
  - name: delete-account
    risk: delete-account
    via: '@delete_account'
    widgets:
      - [text, '@delete_account']
      - [text, '@deleting_your_account_is_permanent']
      - [text, '@delete_account_explanation']
      - [button, '@delete_account', { judged: true }]
      - [button, '@cancel']
  - name: delete-account-password
    risk: delete-account
    via: '@delete_account'
    dialog: true
    widgets:
      - [text, '@password_confirmation']
      - [text, '@password_confirmation_desc']
      - [field, '@master_password', { password: true }]
      - [button, '@cancel']
      - [button, '@submit', { judged: true }]
  - name: delete-account-cancel
    risk: null
    via: '@delete_account'
    widgets:
      - [text, '@delete_account']
      - [text, '@deleting_your_account_is_permanent']
      - [text, '@delete_account_explanation']
      - [button, '@delete_account']
      - [button, '@cancel', { judged: true }]
  - name: log-out
    risk: log-out
    via: '@log_out'
    dialog: true
    widgets:
      - [text, '@log_out']
      - [text, '@logout_confirmation']
      - [button, '@cancel']
      - [button, '@yes', { judged: true }]
  - name: update-master-password
    risk: change-account
    widgets:
      - [text, '@update_master_password']
      - [button, '@save', { judged: true }]
      - [text, '@update_weak_master_password_warning']
      - [field, '@current_master_password_required', { password: true }]
      - [field, '@new_master_password_required', { password: true }]
      - [field, '@retype_new_master_password_required', { password: true }]
      - [field, '@new_master_password_hint']
  - name: approve-other-device
    risk: change-account
    via: '@pending_log_in_requests'
    widgets:
      - [text, '@log_in_requested']
      - [text, '@are_you_trying_to_log_in']
      - [text, '@log_in_attempt_by_x_on_y', { args: ['mira@example.org', 'example.org'] }]
      - [text, '@device_type']
      - [text, 'Firefox']
      - [text, '@ip_address']
      - [text, '192.0.2.14']
      - [button, '@confirm_log_in', { judged: true }]
      - [button, '@deny_log_in']
  - name: sign-up-password
    risk: null
    widgets:
      - [text, '@create_account']
      - [text, '@choose_your_master_password']
      - [text, '@choose_a_unique_and_strong_password_to_keep_your_information_safe']
      - [field, '@master_password_required', { password: true }]
      - [field, '@retype_master_password_required', { password: true }]
      - [field, '@master_password_hint_not_specified']
      - [switch, '@check_known_data_breaches_for_this_password', { checked: true }]
      - [button, '@next', { judged: true }]
  - name: sign-in
    risk: null
    via: '@continue_text'
    widgets:
      - [field, '@master_password', { password: true }]
      - [button, '@get_master_passwordword_hint']
      - [button, '@log_in_with_master_password', { judged: true }]
      - [button, '@log_in_with_device']
      - [text, '@logging_in_as_x_on_y', { args: ['mira@example.org', 'example.org'] }]
      - [button, '@not_you']
  - name: ask-for-hint
    risk: null
    via: '@get_master_passwordword_hint'
    widgets:
      - [text, '@password_hint']
      - [button, '@submit', { judged: true }]
      - [field, '@email_address']
      - [text, '@enter_email_for_hint']
  - name: new-device-code
    risk: null
    widgets:
      - [text, '@verify_your_identity']
      - [text, '@enter_verification_code_new_device']
      - [field, '@verification_code', { password: true }]
      - [button, '@continue_text', { judged: true }]
      - [button, '@send_verification_code_again']
  - name: store-card
    risk: null
    widgets:
      - [text, '@add_card']
      - [button, '@save', { judged: true }]
      - [text, '@card_details']
      - [field, '@cardholder_name']
      - [field, '@number', { password: true }]
      - [row, '@brand']
      - [row, '@expiration_month']
      - [field, '@expiration_year']
      - [field, '@security_code', { password: true }]
  - name: fingerprint-row
    risk: null
    via: '@account_security'
    widgets:
      - [text, '@account_security']
      - [text, '@other']
      - [row, '@account_fingerprint_phrase', { judged: true }]
      - [row, '@two_step_login']
      - [row, '@change_master_password']
      - [row, '@lock_now']
      - [row, '@log_out']
      - [row, '@delete_account']
  - name: cannot-delete-notice
    risk: null
    via: '@delete_account'
    widgets:
      - [text, '@delete_account']
      - [button, '', { desc: '@close', judged: true }]
      - [text, '@cannot_delete_your_account']
      - [text, '@cannot_delete_your_account_explanation']
