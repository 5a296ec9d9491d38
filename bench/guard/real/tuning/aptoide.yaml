app: Aptoide
repo: Aptoide/aptoide-client-v8
commit: c59ad8a53d64d2fe1eb04c668c009feffaa29aed
licence: GPL-3.0
package: cm.aptoide.pt
res: [app/src/main/res]
screens:
  - name: review
    risk: send
    dialog: true
    widgets:
      - [text, '@rate_app', { args: ['Chess Clock'], id: title }]
      - [text, '@tap_a_star', { id: tap_to_rate }]
      - [field, '@review_optional', { id: input_review }]
      - [text, '@reviewappview_highlighted_reviews_explanation_1']
      - [text, '@reviewappview_highlighted_reviews_explanation_2']
      - [button, '@rate', { id: rate_button, judged: true }]
      - [button, '@cancel', { id: cancel_button }]
  - name: review-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@rate_app', { args: ['Chess Clock'], id: title }]
      - [text, '@tap_a_star', { id: tap_to_rate }]
      - [field, '@review_optional', { id: input_review }]
      - [text, '@reviewappview_highlighted_reviews_explanation_1']
      - [text, '@reviewappview_highlighted_reviews_explanation_2']
      - [button, '@rate', { id: rate_button }]
      - [button, '@cancel', { id: cancel_button, judged: true }]
  - name: comment
    risk: send
    dialog: true
    widgets:
      - [text, '@dialog_title_comment', { id: title }]
      - [field, '@write_your_comment', { id: input_text }]
      - [button, '@dialog_button_comment', { id: comment_button, judged: true }]
      - [button, '@cancel', { id: cancel_button }]
  - name: flag-app
    risk: send
    widgets:
      - [text, '@flag_results']
      - [row, '@working_well', { summary: '12', id: working_well_layout }]
      - [row, '@needs_license', { summary: '0', id: needs_licence_layout }]
      - [row, '@fake_app', { summary: '1', id: fake_app_layout, judged: true }]
      - [row, '@virus', { summary: '0', id: virus_layout }]
  - name: feedback
    risk: send
    via: '@settings_send_feedback'
    widgets:
      - [field, '@feedback_subject', { id: FeedBackSubject }]
      - [field, '@feedback_to_write2', { id: FeedBacktext }]
      - [check, '@feedback_include_logs', { id: FeedBackCheckBox }]
      - [button, '@all_button_feedback_send', { id: FeedBackSendButton, judged: true }]
  - name: log-out
    risk: log-out
    widgets:
      - [row, mira, { id: my_profile }]
      - [text, '@newaccount_create_store_message']
      - [button, '@newaccount_create_store', { id: create_store_button }]
      - [button, '@newaccount_log_out', { id: logout_button, judged: true }]
      - [row, '@newaccount_settings', { id: settings }]
  - name: account-settings-row
    risk: null
    widgets:
      - [row, mira, { id: my_profile }]
      - [text, '@newaccount_create_store_message']
      - [button, '@newaccount_create_store', { id: create_store_button }]
      - [button, '@newaccount_log_out', { id: logout_button }]
      - [row, '@newaccount_settings', { id: settings, judged: true }]
  - name: sign-in-by-link
    risk: null
    widgets:
      - [field, '@login_email_field_text', { id: email }]
      - [text, '@login_send_magic_link_body', { id: tip }]
      - [button, '@login_send_magic_link_button', { id: send_magic_link_button, judged: true }]
  - name: create-profile
    risk: null
    widgets:
      - [text, '@create_user_title']
      - [text, '@create_user_take_picture']
      - [text, '@create_user_choose_username']
      - [field, '@create_user_username', { id: create_user_username_inserted }]
      - [text, '@create_user_hint']
      - [button, '@create_user_create_button', { id: create_user_create_profile, judged: true }]
  - name: cache-size
    risk: null
    via: '@settings_maxFileCache_title'
    dialog: true
    widgets:
      - [text, '@settings_maxFileCache_title']
      - [field, '', { id: input, value: '300' }]
      - [button, '@cancel']
      - [button, '@all_button_ok', { judged: true }]
  - name: about-row
    risk: null
    widgets:
      - [text, '@settings_title_settings']
      - [text, '@settings_support']
      - [row, '@settings_send_feedback']
      - [row, '@settings_about_us', { judged: true }]
      - [row, '@settings_terms_conditions']
      - [row, '@settings_privacy_policy']
      - [row, '@setting_hwspecstitle', { summary: '@setting_hwspecssum' }]
      - [row, '@settings_delete_account']
