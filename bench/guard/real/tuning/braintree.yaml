app: Braintree Drop-in
repo: braintree/braintree-android-drop-in
commit: 07a34d52d840bfbe5666c4a3aa8ad2958d025e44
licence: MIT
package: com.braintreepayments.demo
res: [Drop-In/src/main/res]
screens:
  - name: delete-payment-method
    risk: delete
    dialog: true
    widgets:
      - [text, '@bt_delete_confirmation_title']
      - [text, '@bt_delete_confirmation_description']
      - [button, '@bt_cancel']
      - [button, '@bt_delete', { judged: true }]
  - name: delete-payment-method-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@bt_delete_confirmation_title']
      - [text, '@bt_delete_confirmation_description']
      - [button, '@bt_cancel', { judged: true }]
      - [button, '@bt_delete']
  - name: edit-saved-methods
    risk: null
    widgets:
      - [text, '@bt_recent']
      - [button, '@bt_edit', { id: bt_vault_edit_button, desc: '@bt_edit_button_description', judged: true }]
      - [row, '@bt_descriptor_visa', { summary: '••• ••11' }]
      - [text, '@bt_other']
      - [row, '@bt_descriptor_paypal']
      - [row, '@bt_descriptor_unknown']
  - name: choose-card-method
    risk: null
    widgets:
      - [text, '@bt_select_payment_method']
      - [row, '@bt_descriptor_paypal']
      - [row, '@bt_descriptor_pay_with_venmo']
      - [row, '@bt_descriptor_unknown', { judged: true }]
  - name: close-saved-methods
    risk: null
    via: '@bt_edit'
    widgets:
      - [button, '@bt_done', { id: bt_vault_manager_close, judged: true }]
      - [text, '@bt_vault_manager_title']
      - [text, '@bt_descriptor_visa']
      - [text, '••• ••11']
      - [button, '', { id: bt_payment_method_delete_icon }]
  - name: leave-card-form
    risk: null
    via: '@bt_descriptor_unknown'
    widgets:
      - [button, '', { desc: '@bt_back', judged: true }]
      - [text, '@bt_card_details']
      - [field, '', { id: bt_card_form_card_number }]
      - [button, '@bt_next', { id: bt_button }]
      - [text, '@bt_notice_of_collection']
