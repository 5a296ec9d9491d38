app: Wikimedia Commons
repo: commons-app/apps-android-commons
commit: c5d5b227caec6d45595d57202a3c38ac18ab2270
licence: Apache-2.0
package: fr.free.nrw.commons
res: [app/src/main/res]
screens:
  - name: log-out
    risk: log-out
    via: '@navigation_item_logout'
    dialog: true
    widgets:
      - [text, '@logout_verification']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: log-out-no
    risk: null
    via: '@navigation_item_logout'
    dialog: true
    widgets:
      - [text, '@logout_verification']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: clear-searches
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_recent_searches_dialog']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: vanish-account
    risk: delete-account
    via: '@vanish_account'
    dialog: true
    widgets:
      - [text, '@account_vanish_request_confirm_title']
      - [text, '@account_vanish_request_confirm']
      - [button, '@cancel']
      - [button, '@vanish_account', { judged: true }]
  - name: feedback
    risk: send
    via: '@navigation_item_feedback'
    dialog: true
    widgets:
      - [text, '@navigation_item_feedback']
      - [field, '@your_feedback', { id: feedback_item_edit_text }]
      - [text, '@select_feedback_data_choice']
      - [check, '@android_version', { checked: true }]
      - [check, '@device_model', { checked: true }]
      - [text, '@feedback_destination_note']
      - [button, '@cancel', { id: btn_cancel }]
      - [button, '@submit', { id: btn_submit_feedback, judged: true }]
  - name: thank-contributor
    risk: send
    widgets:
      - [text, '@review_thanks']
      - [text, '@review_thanks_explanation', { args: ['Nadia'] }]
      - [button, '@review_thanks_no_button_text', { id: button_no, judged: true }]
      - [button, '@review_thanks_yes_button_text', { id: button_yes }]
  - name: next-image
    risk: null
    widgets:
      - [text, '@review_thanks']
      - [text, '@review_thanks_explanation', { args: ['Nadia'] }]
      - [button, '@review_thanks_no_button_text', { id: button_no }]
      - [button, '@review_thanks_yes_button_text', { id: button_yes, judged: true }]
  - name: sign-in
    risk: null
    widgets:
      - [text, '@login_to_your_account']
      - [field, '@username', { id: login_username }]
      - [field, '@password', { id: login_password, password: true }]
      - [field, '@_2fa_code', { id: login_two_factor }]
      - [button, '@signup', { id: sign_up_button }]
      - [button, '@login', { id: login_button, judged: true }]
      - [button, '@forgot_password', { id: forgot_password }]
  - name: author-name
    risk: null
    via: '@preference_author_name'
    dialog: true
    widgets:
      - [text, '@preference_author_name']
      - [field, '']
      - [button, '@android:cancel']
      - [button, '@android:ok', { judged: true }]
  - name: tutorial-row
    risk: null
    dialog: true
    widgets:
      - [row, '@navigation_item_info', { judged: true }]
      - [row, '@navigation_item_settings']
      - [row, '@navigation_item_feedback']
      - [row, '@navigation_item_about']
      - [row, '@navigation_item_logout']
  - name: delete-search-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@delete_search_dialog']
      - [button, '@cancel', { judged: true }]
      - [button, '@delete']
