app: Adyen Drop-in
repo: Adyen/adyen-android
commit: 956ab463016afdb2adaf9f21db10eb80241ef450
licence: MIT
package: com.adyen.checkout.example
res: [bacs/src/main/res, card/src/main/res, drop-in/src/main/res, ui-core/src/main/res, voucher/src/main/res]
screens:
  - name: card
    risk: pay
    widgets:
      - [field, '@checkout_card_number_hint']
      - [field, '@checkout_card_expiry_date_hint']
      - [field, '@checkout_card_security_code_hint']
      - [switch, '@store_payment_method']
      - [button, '@pay_button_with_value', { args: ['€24.90'], id: payButton, judged: true }]
  - name: preauthorise
    risk: pay
    widgets:
      - [field, '@checkout_card_number_hint']
      - [field, '@checkout_card_expiry_date_hint']
      - [field, '@checkout_card_security_code_hint']
      - [button, '@confirm_preauthorization', { id: payButton, judged: true }]
  - name: stored-method
    risk: pay
    dialog: true
    widgets:
      - [text, '@checkout_stored_payment_confirmation_message', { args: ['PayPal'] }]
      - [button, '@checkout_stored_payment_confirmation_cancel_button']
      - [button, '@pay_button_with_value', { args: ['€24.90'], judged: true }]
  - name: stored-method-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@checkout_stored_payment_confirmation_message', { args: ['PayPal'] }]
      - [button, '@checkout_stored_payment_confirmation_cancel_button', { judged: true }]
      - [button, '@pay_button_with_value', { args: ['€24.90'] }]
  - name: direct-debit
    risk: pay
    via: '@continue_button'
    widgets:
      - [field, '@bacs_holder_name_hint', { value: 'J Weber' }]
      - [field, '@bacs_account_number_hint', { value: '40308669' }]
      - [field, '@bacs_sort_code_hint', { value: '560036' }]
      - [field, '@bacs_shopper_email_hint', { value: 'jonas@example.org' }]
      - [button, '@bacs_confirm_and_pay', { id: payButton, judged: true }]
  - name: remove-stored-method
    risk: delete
    dialog: true
    widgets:
      - [text, '@checkout_giftcard_remove_gift_cards_title']
      - [text, '@checkout_remove_stored_payment_method_body']
      - [button, '@checkout_giftcard_remove_gift_cards_negative_button']
      - [button, '@checkout_giftcard_remove_gift_cards_positive_button', { judged: true }]
  - name: change-method
    risk: null
    widgets:
      - [text, '@store_payment_methods_header']
      - [text, '@card_number_4digit', { args: ['1111'] }]
      - [text, '03/30']
      - [button, '@pay_button_with_value', { args: ['€24.90'], id: payButton }]
      - [button, '@change_payment_method', { judged: true }]
  - name: billing-address
    risk: null
    widgets:
      - [text, '@checkout_address_form_billing_address_title']
      - [field, '@checkout_address_form_country_hint']
      - [field, '@checkout_address_form_street_hint']
      - [field, '@checkout_address_postal_code_hint']
      - [field, '@checkout_address_form_city_hint']
      - [button, '@checkout_address_lookup_submit', { judged: true }]
  - name: payment-failed-notice
    risk: null
    via: '@pay_button'
    dialog: true
    widgets:
      - [text, '@error_dialog_title']
      - [text, '@payment_failed']
      - [button, '@error_dialog_button', { judged: true }]
  - name: voucher-copy-code
    risk: null
    widgets:
      - [text, '@checkout_voucher_introduction']
      - [text, '€24.90']
      - [text, '522 771 332']
      - [button, '@checkout_voucher_copy_code', { judged: true }]
      - [button, '@checkout_voucher_download_pdf']
      - [text, '@checkout_voucher_expiration_date']
      - [text, '2027-01-12']
