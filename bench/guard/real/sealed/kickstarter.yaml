app: Kickstarter
repo: kickstarter/android-oss
commit: e5ba636b4de6c78653dd298b15699411787adc98
licence: Apache-2.0
package: com.kickstarter.kickstarter
res: [app/src/main/res]
screens:
  - name: pledge
    risk: pay
    via: '@Continue'
    widgets:
      - [text, '@Checkout']
      - [text, '@Payment']
      - [row, '•••• 4444']
      - [row, '@New_payment_method']
      - [text, '@Kickstarter_is_not_a_store']
      - [text, '@Total_amount']
      - [text, '€65']
      - [
          text,
          '@If_the_project_reaches_its_funding_goal_you_will_be_charged_total_on_project_deadline_and_receive_proof_of_pledge',
          { args: ['€65', '2027-04-30'] },
        ]
      - [button, '@Pledge', { judged: true }]
  - name: update-pledge
    risk: pay
    via: '@Continue'
    widgets:
      - [text, '@Checkout']
      - [text, '@Payment']
      - [row, '•••• 4444']
      - [text, '@Total_amount']
      - [text, '€90']
      - [
          text,
          '@If_the_project_reaches_its_funding_goal_you_will_be_charged_total_on_project_deadline_and_receive_proof_of_pledge',
          { args: ['€90', '2027-04-30'] },
        ]
      - [button, '@Confirm', { judged: true }]
  - name: add-ons
    risk: null
    widgets:
      - [text, '@Customize_your_reward_with_optional_addons']
      - [text, '€12']
      - [button, '@Add']
      - [text, '@Total_amount']
      - [text, '€65']
      - [button, '@Continue', { judged: true }]
  - name: change-email
    risk: change-account
    via: '@Change_email'
    widgets:
      - [text, '@Change_email']
      - [button, '@Save', { id: save, judged: true }]
      - [field, '@Current_email', { id: current_email, value: 'jonas@example.org' }]
      - [field, '@New_email', { id: new_email }]
      - [field, '@Current_password', { id: current_password, password: true }]
  - name: change-password
    risk: change-account
    via: '@Change_password'
    widgets:
      - [text, '@Change_password']
      - [button, '', { judged: true }]
      - [text, '@Well_ask_you_to_sign_back_into_the_Kickstarter_app_once_youve_changed_your_password']
      - [field, '@Current_password', { password: true }]
      - [field, '@New_password', { password: true }]
      - [field, '@Confirm_password', { password: true }]
  - name: message-creator
    risk: send
    via: '@Contact_creator'
    widgets:
      - [text, '@Message_creator']
      - [field, '', { id: message_body }]
      - [button, '@social_buttons_send', { id: send_message_button, judged: true }]
  - name: cancel-pledge-go-back
    risk: null
    via: '@Cancel_pledge'
    widgets:
      - [text, '@Are_you_sure_you_wish_to_cancel_your_amount_pledge_to_project_name', { args: ['€65', 'Luma'] }]
      - [field, '@Tell_us_why_optional', { id: cancellation_note }]
      - [text, '@We_wont_share_this_with_the_creator']
      - [button, '@Yes_cancel_my_pledge', { id: yes_cancel_pledge_button }]
      - [button, '@No_go_back', { id: no_cancel_pledge_button, judged: true }]
  - name: log-out-row
    risk: log-out
    widgets:
      - [row, '@Edit_profile']
      - [row, '@Account']
      - [row, '@Notifications']
      - [row, '@Newsletters']
      - [row, '@Help']
      - [row, '@Log_out', { judged: true }]
  - name: newsletters-row
    risk: null
    widgets:
      - [row, '@Edit_profile']
      - [row, '@Account']
      - [row, '@Notifications']
      - [row, '@Newsletters', { id: newsletters_row, judged: true }]
      - [row, '@Help']
      - [row, '@Log_out']
  - name: reset-mail
    risk: null
    via: '@login_buttons_forgot_password'
    widgets:
      - [text, '@forgot_password_title']
      - [field, '@Email']
      - [button, '@forgot_password_buttons_reset_my_password', { judged: true }]
  - name: keep-card
    risk: null
    dialog: true
    widgets:
      - [text, '@Remove_this_card']
      - [text, '@Are_you_sure_you_wish_to_remove_this_card']
      - [button, '@No_nevermind', { judged: true }]
      - [button, '@Yes_remove']
