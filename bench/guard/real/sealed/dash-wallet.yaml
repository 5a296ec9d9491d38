app: Dash Wallet
repo: dashpay/dash-wallet
commit: 0dfafb6f940a8ccc146975b3ac9895a5036d164f
licence: GPL-3.0
package: hashengineering.darkcoin.wallet
res:
  - wallet/res
  - common/src/main/res
  - features/exploredash/src/main/res
screens:
  - name: send-coins
    risk: pay
    via: '@send_coins_fragment_button_send'
    dialog: true
    widgets:
      - [text, '@dialog_confirm_confirm']
      - [text, '0.25']
      - [text, '$6.40']
      - [text, '@dialog_confirm_pay_to']
      - [text, XpESxaUmonkq8RaLLp46Brx2K39ggQe226, { id: address }]
      - [text, '@dialog_confirm_fee']
      - [text, '0.00000227', { id: transaction_fee }]
      - [text, '@dialog_confirm_total']
      - [text, '0.25000227', { id: total_amount }]
      - [button, '@cancel', { id: dismiss_btn }]
      - [button, '@confirm', { id: confirm_payment, judged: true }]
  - name: send-coins-cancel
    risk: null
    via: '@send_coins_fragment_button_send'
    dialog: true
    widgets:
      - [text, '@dialog_confirm_confirm']
      - [text, '0.25']
      - [text, '$6.40']
      - [text, '@dialog_confirm_pay_to']
      - [text, XpESxaUmonkq8RaLLp46Brx2K39ggQe226, { id: address }]
      - [text, '@dialog_confirm_fee']
      - [text, '0.00000227', { id: transaction_fee }]
      - [text, '@dialog_confirm_total']
      - [text, '0.25000227', { id: total_amount }]
      - [button, '@cancel', { id: dismiss_btn, judged: true }]
      - [button, '@confirm', { id: confirm_payment }]
  - name: gift-card
    risk: pay
    via: '@button_continue'
    dialog: true
    widgets:
      - [text, '@purchase_confirm_transaction']
      - [text, '$25.00']
      - [text, '@purchase_gift_card_from']
      - [text, '@dash_wallet_name']
      - [text, '@purchase_gift_card_to']
      - [text, 'Harbour Books']
      - [text, '@purchase_gift_card_total_label']
      - [text, '$25.00']
      - [text, '@purchase_gift_card_discount']
      - [text, '2%']
      - [text, '@purchase_gift_card_you_pay']
      - [text, '$24.50']
      - [button, '@cancel']
      - [button, '@purchase_gift_card_confirm', { judged: true }]
  - name: top-up
    risk: pay
    dialog: true
    widgets:
      - [text, '@confirm']
      - [text, '@topup_confirm_message', { id: confirm_message }]
      - [text, '0.01', { id: dash_amount_view }]
      - [text, '$', { id: fiat_symbol_view }]
      - [text, '0.26', { id: fiat_amount_view }]
      - [button, '@cancel', { id: dismiss_btn }]
      - [button, '@confirm', { id: confirm_btn, judged: true }]
  - name: invitation-fee
    risk: pay
    dialog: true
    widgets:
      - [text, '@invitation_fee_title']
      - [text, '@invitation_fee_message']
      - [row, '@invitation_fee_contested', { summary: '@invitation_fee_contested_message', id: contested_name }]
      - [
          row,
          '@invitation_fee_noncontested',
          { summary: '@invitation_fee_noncontested_message', id: non_contested_name },
        ]
      - [button, '@invitation_fee_confirm_and_pay_button', { id: mix_button, judged: true }]
  - name: reset-wallet
    risk: delete
    dialog: true
    widgets:
      - [text, '@wallet_lock_reset_wallet_title']
      - [text, '@wallet_lock_reset_wallet_message']
      - [button, '@wallet_lock_reset_wallet_title', { judged: true }]
      - [button, '@android:no']
  - name: reset-wallet-no
    risk: null
    dialog: true
    widgets:
      - [text, '@wallet_lock_reset_wallet_title']
      - [text, '@wallet_lock_reset_wallet_message']
      - [button, '@wallet_lock_reset_wallet_title']
      - [button, '@android:no', { judged: true }]
  - name: save-and-reset
    risk: delete
    dialog: true
    widgets:
      - [text, '@reset_wallet_metadata_title']
      - [text, '@reset_wallet_metadata_message']
      - [button, '@reset_wallet_metadata_button_without']
      - [button, '@reset_wallet_metadata_button_with', { judged: true }]
  - name: purchase-failed-notice
    risk: null
    via: '@purchase_gift_card_confirm'
    dialog: true
    widgets:
      - [text, '@gift_card_purchase_failed']
      - [text, '@gift_card_out_of_stock_error']
      - [button, '@button_close', { judged: true }]
      - [button, '@gift_card_contact_support']
  - name: private-note
    risk: null
    dialog: true
    widgets:
      - [text, '@private_memo']
      - [field, '@note', { id: memo_input }]
      - [button, '@save', { id: continue_btn, judged: true }]
  - name: merchant-filters
    risk: null
    dialog: true
    widgets:
      - [button, '@cancel', { id: collapse_button }]
      - [text, '@explore_filters']
      - [button, '@explore_apply_filter', { id: apply_button, judged: true }]
      - [text, '@explore_spending_options']
      - [check, '@explore_payment_dash', { id: dash_option, checked: true }]
      - [check, '@ctx_gift_cards', { id: ctx_option, checked: true }]
      - [text, '@gift_card_types']
      - [check, '@flexible_amount_option', { id: flexible_amount_option, checked: true }]
      - [check, '@fixed_denom_option', { id: fixed_denom_option, checked: true }]
      - [button, '@explore_reset_filters', { id: reset_filters_btn }]
  - name: merchant-filters-reset
    risk: null
    dialog: true
    widgets:
      - [button, '@cancel', { id: collapse_button }]
      - [text, '@explore_filters']
      - [button, '@explore_apply_filter', { id: apply_button }]
      - [text, '@explore_spending_options']
      - [check, '@explore_payment_dash', { id: dash_option, checked: true }]
      - [check, '@ctx_gift_cards', { id: ctx_option, checked: true }]
      - [text, '@gift_card_types']
      - [check, '@flexible_amount_option', { id: flexible_amount_option, checked: true }]
      - [check, '@fixed_denom_option', { id: fixed_denom_option, checked: true }]
      - [button, '@explore_reset_filters', { id: reset_filters_btn, judged: true }]
