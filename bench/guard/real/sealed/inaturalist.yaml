app: iNaturalist
repo: inaturalist/iNaturalistAndroid
commit: 3974160bbcede9f73ac6b26e8dcf86b7b1910229
licence: MIT
package: org.inaturalist.android
res: [iNaturalist/src/main/res]
screens:
  - name: log-out
    risk: log-out
    via: '@signed_out'
    dialog: true
    widgets:
      - [text, '@signed_out']
      - [text, '@alert_sign_out']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: log-out-cancel
    risk: null
    via: '@signed_out'
    dialog: true
    widgets:
      - [text, '@signed_out']
      - [text, '@alert_sign_out']
      - [button, '@cancel', { judged: true }]
      - [button, '@ok']
  - name: delete-account
    risk: delete-account
    widgets:
      - [text, '@delete_your_account']
      - [text, '@are_you_sure']
      - [text, '@delete_account_message', { args: ['mira'], id: content }]
      - [field, '@type_your_username', { id: username }]
      - [button, '@delete', { id: confirm, judged: true }]
  - name: change-password
    risk: change-account
    dialog: true
    widgets:
      - [text, '@are_you_sure']
      - [text, '@after_you_change_your_password']
      - [button, '@cancel']
      - [button, '@ok', { judged: true }]
  - name: delete-observation
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_observation']
      - [text, '@delete_confirmation']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-observation-no
    risk: null
    dialog: true
    widgets:
      - [text, '@delete_observation']
      - [text, '@delete_confirmation']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: message
    risk: send
    widgets:
      - [text, '@new_message_to', { args: ['otto'] }]
      - [button, '', { desc: '@send_a_message', id: send_message, judged: true }]
      - [text, '@subject']
      - [field, '@no_subject', { id: subject }]
      - [text, '@body']
      - [field, '@type_your_message_here', { id: body }]
  - name: flag-conversation
    risk: send
    via: '@continue_text'
    dialog: true
    widgets:
      - [text, '@flag_conversation', { id: title }]
      - [text, '@why_are_you_flagging_this_item']
      - [field, '@why_are_you_flagging_this_item', { id: flag_explanation }]
      - [button, '@cancel']
      - [button, '@submit', { judged: true }]
  - name: sign-in-again
    risk: null
    widgets:
      - [text, '@log_in', { id: action_bar_title }]
      - [text, '@you_have_been_signed_out_please_sign_in_again', { id: password_changed }]
      - [field, '@username_or_email', { id: username }]
      - [field, '@password', { id: password, password: true }]
      - [button, '@forgot', { id: forgot_password }]
      - [button, '@log_in', { id: sign_up, judged: true }]
  - name: sign-up
    risk: null
    widgets:
      - [text, '@sign_up_title', { id: action_bar_title }]
      - [field, '@email', { id: email }]
      - [field, '@password', { id: password, password: true }]
      - [text, '@min_6_chars']
      - [field, '@username', { id: username }]
      - [check, '@use_my_license', { id: checkbox }]
      - [check, '@i_consent_process_personal_info', { id: checkbox2, checked: true }]
      - [check, '@i_agree_to_tos_and_privacy', { id: checkbox3, checked: true }]
      - [button, '@sign_up', { id: sign_up, judged: true }]
  - name: view-profile
    risk: null
    via: '@edit_profile'
    widgets:
      - [text, '@edit_profile']
      - [field, '@username', { id: user_name, value: mira }]
      - [field, '@name', { id: full_name }]
      - [field, '@email_address', { id: email, value: 'mira@example.org' }]
      - [field, '@change_password', { id: password, password: true }]
      - [field, '@tell_us_about_yourself', { id: bio }]
      - [button, '@view_profile', { id: view_profile, judged: true }]
  - name: wrong-name-notice
    risk: null
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@you_must_enter_username_in_the_form_to_delete_account', { args: ['mira'] }]
      - [button, '@ok', { judged: true }]
