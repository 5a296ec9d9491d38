app: Habitica
repo: HabitRPG/habitica-android
commit: 56dfaf326cb1908fe7d02a2895a43ba8a5570451
licence: GPL-3.0
package: com.habitrpg.android.habitica
res: [Habitica/res, common/src/main/res, Habitica/src/main/res]
screens:
  - name: delete-account
    risk: delete-account
    via: '@delete_account'
    widgets:
      - [button, '@delete_account', { id: confirm_action_textview, judged: true }]
      - [text, '@are_you_sure_you_want_to_delete']
      - [text, '@delete_account_description']
      - [field, '@password', { id: confirmation_input_edittext, password: true }]
      - [button, '@forgot_pw_btn', { id: forgot_password }]
  - name: reset-account
    risk: delete
    via: '@reset_account'
    widgets:
      - [button, '@reset_account', { id: confirm_action_textview, judged: true }]
      - [text, '@reset_account_title']
      - [text, '@reset_account_description_new']
      - [field, '@password', { id: confirmation_input_edittext, password: true }]
  - name: change-password
    risk: change-account
    via: '@change_password'
    widgets:
      - [text, '@change_password']
      - [text, '@password_change_info']
      - [field, '@old_password', { password: true }]
      - [field, '@new_password', { password: true }]
      - [field, '@confirm_new_password', { password: true }]
      - [button, '@change_password', { judged: true }]
      - [button, '@forgot_pw_btn']
  - name: change-email
    risk: change-account
    dialog: true
    widgets:
      - [text, '@change_email']
      - [field, '@email']
      - [field, '@password', { password: true }]
      - [button, '@change', { judged: true }]
  - name: gift-subscription
    risk: pay
    widgets:
      - [text, 'Otto']
      - [text, '@gift_subscription_subtitle']
      - [row, '@one_month_one_time', { summary: '$4.99' }]
      - [row, '@three_months_one_time', { summary: '$14.99' }]
      - [row, '@twelve_months_one_time', { summary: '$47.99' }]
      - [button, '@send_gift', { id: subscription_button, judged: true }]
  - name: subscribe
    risk: pay
    widgets:
      - [text, '@subscribe_prompt']
      - [row, '@month', { summary: '$4.99' }]
      - [row, '@three_months', { summary: '$14.99' }]
      - [row, '@twelve_months', { summary: '$47.99' }]
      - [button, '@subscribe', { id: subscribeButton, judged: true }]
      - [text, '@subscribe_title']
  - name: invite
    risk: send
    via: '@invite_to_party'
    widgets:
      - [button, '@send_invites', { id: action_send_invites, judged: true }]
      - [text, '@invite_email_description']
      - [field, '@email']
      - [button, '@add_invites', { id: addInviteButton }]
  - name: reset-mail
    risk: null
    via: '@forgot_pw_btn'
    dialog: true
    widgets:
      - [text, '@forgot_password_title']
      - [text, '@forgot_password_description']
      - [field, '@forgot_password_hint_example']
      - [button, '@send', { judged: true }]
      - [button, '@action_cancel']
  - name: cannot-delete-notice
    risk: null
    via: '@delete_account'
    dialog: true
    widgets:
      - [text, '@unable_to_delete']
      - [text, '@delete_account_subscription_active']
      - [button, '@go_to_subscription']
      - [button, '@close', { judged: true }]
  - name: register
    risk: null
    widgets:
      - [field, '@email']
      - [field, '@password', { password: true }]
      - [field, '@confirmpassword', { password: true }]
      - [button, '@action_continue', { judged: true }]
      - [text, '@already_have_an_account']
      - [button, '@login_btn']
  - name: new-reward
    risk: null
    widgets:
      - [button, '@create', { judged: true }]
      - [field, '@task_title', { id: text_edit_text }]
      - [field, '@notes', { id: notes_edit_text }]
      - [text, '@cost']
      - [field, '', { value: '10' }]
  - name: display-name
    risk: null
    via: '@display_name'
    dialog: true
    widgets:
      - [text, '@display_name']
      - [field, '', { value: 'Mira' }]
      - [button, '@save', { judged: true }]
      - [button, '@action_cancel']
  - name: display-name-row
    risk: null
    widgets:
      - [row, '@username', { summary: 'mira' }]
      - [row, '@email', { summary: 'mira@example.org' }]
      - [row, '@display_name', { summary: 'Mira', judged: true }]
      - [row, '@about']
      - [row, '@reset_account']
      - [row, '@delete_account']
  - name: delete-tag
    risk: delete
    dialog: true
    widgets:
      - [text, '@confirm_delete_tag_title']
      - [text, '@confirm_delete_tag_message']
      - [button, '@yes', { judged: true }]
      - [button, '@no']
