app: WooCommerce
repo: woocommerce/woocommerce-android
commit: c8b90c301fd4d2a221f101bd83e39a83966cbea7
licence: GPL-2.0
package: com.woocommerce.android
res: [WooCommerce/src/main/res]
screens:
  - name: refund
    risk: pay
    via: '@order_refunds_refund'
    dialog: true
    widgets:
      - [text, '@order_refunds_title_with_amount', { args: ['$42.50'] }]
      - [text, '@order_refunds_confirmation']
      - [button, '@cancel']
      - [button, '@order_refunds_refund', { judged: true }]
  - name: refund-choose-items
    risk: null
    widgets:
      - [text, '@order_refunds_title_with_amount', { args: ['$42.50'] }]
      - [button, '@order_refunds_items_select_all', { id: issueRefund_selectButton }]
      - [text, '1 × $42.50']
      - [switch, '@order_refunds_refund_shipping']
      - [button, '@order_refunds_next_button_title', { id: issueRefund_btnNextFromItems, judged: true }]
  - name: buy-label
    risk: pay
    widgets:
      - [text, '@shipping_label_create_title']
      - [text, '@shipping_label_create_order_summary']
      - [text, '@shipping_label_create_price_subtotal']
      - [text, '$8.15']
      - [text, '@shipping_label_create_price_total']
      - [text, '$7.40']
      - [check, '@shipping_label_create_mark_order_complete']
      - [button, '@shipping_label_create_purchase', { id: purchase_label_button, judged: true }]
  - name: buy-label-discount-info
    risk: null
    widgets:
      - [text, '@shipping_label_create_title']
      - [text, '@shipping_label_create_order_summary']
      - [text, '@shipping_label_create_price_woo_discount']
      - [
          button,
          '',
          { desc: '@shipping_label_create_price_woo_discount_content_description', id: discount_info, judged: true },
        ]
      - [text, '-$0.75']
      - [text, '@shipping_label_create_price_total']
      - [text, '$7.40']
      - [button, '@shipping_label_create_purchase', { id: purchase_label_button }]
  - name: submit-campaign
    risk: pay
    widgets:
      - [text, '@blaze_campaign_payment_summary_title']
      - [text, '@blaze_campaign_payment_summary_totals']
      - [text, '@blaze_campaign_payment_summary_campaign_budget']
      - [text, '$35']
      - [text, '@blaze_campaign_payment_summary_total_budget']
      - [text, '$35 USD']
      - [row, 'Visa •••• 4242']
      - [button, '@blaze_campaign_payment_summary_submit_campaign', { judged: true }]
      - [text, '@blaze_campaign_payment_summary_terms_and_conditions']
  - name: close-account
    risk: delete-account
    via: '@settings_close_account'
    dialog: true
    widgets:
      - [text, '@settings_close_account_dialog_title']
      - [text, '@settings_close_account_dialog_description']
      - [field, '@username']
      - [button, '@cancel']
      - [button, '@settings_close_account_dialog_confirm_button', { judged: true }]
  - name: log-out
    risk: log-out
    via: '@settings_signout'
    dialog: true
    widgets:
      - [text, '@settings_confirm_logout', { args: ['mirakovac'] }]
      - [button, '@back']
      - [button, '@signout', { judged: true }]
  - name: log-out-back
    risk: null
    via: '@settings_signout'
    dialog: true
    widgets:
      - [text, '@settings_confirm_logout', { args: ['mirakovac'] }]
      - [button, '@back', { judged: true }]
      - [button, '@signout']
  - name: support-request
    risk: send
    via: '@support_contact'
    widgets:
      - [text, '@support_request_help_title']
      - [check, '@support_request_help_app', { checked: true }]
      - [check, '@support_request_help_payments']
      - [text, '@support_request_title']
      - [field, '@support_request_subject', { id: request_subject }]
      - [field, '@support_request_site_address', { id: request_site_address }]
      - [field, '@support_request_message_hint', { id: request_message }]
      - [button, '@support_request_submit', { id: submit_request_button, judged: true }]
  - name: note-to-customer
    risk: send
    via: '@orderdetail_add_note'
    widgets:
      - [button, '@add_order_note_menu_item', { id: menu_add, judged: true }]
      - [field, '@orderdetail_note_hint', { id: addNote_editor }]
      - [switch, '@add_order_note_label', { checked: true, summary: '@add_order_note_sublabel', id: addNote_switch }]
  - name: private-note
    risk: null
    via: '@orderdetail_add_note'
    widgets:
      - [button, '@add_order_note_menu_item', { id: menu_add, judged: true }]
      - [field, '@orderdetail_note_hint', { id: addNote_editor }]
      - [switch, '@add_order_note_label', { summary: '@add_order_note_sublabel', id: addNote_switch }]
  - name: call-customer
    risk: call
    via: '@orderdetail_call_or_message_contentdesc'
    dialog: true
    widgets:
      - [row, '@orderdetail_call_customer', { judged: true }]
      - [row, '@orderdetail_message_customer']
  - name: sign-in
    risk: null
    widgets:
      - [text, '@log_in']
      - [text, '@enter_credentials_for_site', { args: ['shop.example.org'] }]
      - [field, '@username']
      - [field, '@password', { password: true }]
      - [button, '@reset_your_password']
      - [button, '@continue_button', { judged: true }]
  - name: product-tax-class
    risk: null
    via: '@product_price'
    widgets:
      - [text, '@product_price']
      - [field, '@product_regular_price', { id: product_regular_price, value: '19.99' }]
      - [field, '@product_sale_price', { id: product_sale_price }]
      - [switch, '@product_schedule_sale_label']
      - [text, '@product_tax_settings']
      - [row, '@product_tax_status']
      - [row, '@product_tax_class', { id: product_tax_class, judged: true }]
