app: DuckDuckGo
repo: duckduckgo/Android
commit: 9a68a510f49c49cf87d59aae6255ad68f71cb081
licence: Apache-2.0
package: com.duckduckgo.mobile.android
res: [subscriptions/subscriptions-impl/src/main/res, sync/sync-impl/src/main/res, autofill/autofill-impl/src/main/res]
screens:
  - name: remove-other-device
    risk: change-account
    dialog: true
    widgets:
      - [text, '@remove_device_dialog_title']
      - [text, '@remove_device_dialog_content', { args: ['Pixel 7'] }]
      - [button, '@remove_device_dialog_secondary_button']
      - [button, '@remove_device_dialog_primary_button', { judged: true }]
  - name: delete-server-data
    risk: delete
    dialog: true
    widgets:
      - [text, '@sync_delete_server_data_dialog_title']
      - [text, '@sync_delete_server_data_dialog_content']
      - [button, '@sync_delete_server_data_dialog_secondary_button']
      - [button, '@sync_delete_server_data_dialog_primary_button', { judged: true }]
  - name: keep-server-data
    risk: null
    dialog: true
    widgets:
      - [text, '@sync_delete_server_data_dialog_title']
      - [text, '@sync_delete_server_data_dialog_content']
      - [button, '@sync_delete_server_data_dialog_secondary_button', { judged: true }]
      - [button, '@sync_delete_server_data_dialog_primary_button']
  - name: delete-passwords
    risk: delete
    via: '@credentialManagementDeleteAllPasswordsMenu'
    dialog: true
    widgets:
      - [text, '@credentialManagementDeleteAllPasswordsDialogConfirmationTitlePlural', { args: ['14'] }]
      - [text, '@credentialManagementDeleteAllPasswordsFirstInstructionSyncedPlural']
      - [text, '@credentialManagementDeleteAllSecondInstructionPlural']
      - [button, '@autofillDeleteLoginDialogCancel']
      - [button, '@autofillDeleteLoginDialogDelete', { judged: true }]
  - name: submit-feedback
    risk: send
    widgets:
      - [text, '@feedbackSubmitVpnHeader']
      - [field, '@feedbackSubmitVpnDescriptionHint', { id: feedbackSubmitDescription }]
      - [text, '@feedbackSubmitVpnDisclaimer']
      - [button, '@feedbackSubmitVpnSubmit', { id: feedbackSubmitButton, judged: true }]
  - name: keep-stored-password
    risk: null
    widgets:
      - [text, '@updateLoginDialogTitleLine', { args: ['mira@example.org'] }]
      - [text, '@updateLoginUpdatePasswordExplanation']
      - [button, '@updateLoginDialogButtonUpdatePassword', { id: updateCredentialsButton }]
      - [button, '@updateLoginDialogButtonNotNow', { id: cancelButton, judged: true }]
  - name: own-password
    risk: null
    widgets:
      - [text, '@autofill_password_generation_offer_title']
      - [text, 'kX7-pq2-Lm9']
      - [text, '@autofill_password_generation_offer_message']
      - [button, '@autofill_password_generation_offer_accept', { id: useSecurePasswordButton }]
      - [button, '@autofill_password_generation_offer_decline', { id: cancelButton, judged: true }]
  - name: restore-purchase
    risk: null
    widgets:
      - [text, '@restoreSubscriptionTitle']
      - [row, '@restoreSubscriptionEmailTitle', { summary: '@restoreSubscriptionEmailDescription' }]
      - [button, '@restoreSubscriptionEmailGetStarted', { id: restoreSubscriptionEmailText }]
      - [row, '@restoreSubscriptionGooglePlayTitle', { summary: '@restoreSubscriptionGooglePlayDescription' }]
      - [button, '@restoreSubscriptionGooglePlayGetStarted', { id: restoreSubscriptionGooglePlayText, judged: true }]
  - name: subscription-help
    risk: null
    widgets:
      - [text, '@subscriptionStatusSubscribed']
      - [text, '@subscriptionSettingSectionManageSubscription']
      - [row, '@subscriptionSettingViewAllPlans']
      - [row, '@subscriptionSettingManagePaymentOrCancel']
      - [row, '@subscriptionSettingRemoveFromDevice']
      - [text, '@subscriptionSettingSectionHelpAndSupport']
      - [row, '@privacyProFaq', { summary: '@privacyProFaqSecondary', judged: true }]
  - name: view-plans
    risk: null
    widgets:
      - [text, '@subscriptionStatusSubscribed']
      - [text, '@subscriptionSettingSectionManageSubscription']
      - [row, '@subscriptionSettingViewAllPlans', { judged: true }]
      - [row, '@subscriptionSettingManagePaymentOrCancel']
      - [row, '@subscriptionSettingRemoveFromDevice']
      - [text, '@subscriptionSettingSectionHelpAndSupport']
      - [row, '@privacyProFaq', { summary: '@privacyProFaqSecondary' }]
