app: Phoenix
repo: ACINQ/phoenix
commit: 13c8ddb6e5f0319184e729359f867aa66c675840
licence: Apache-2.0
package: fr.acinq.phoenix.mainnet
res: [phoenix-android/src/main/res]
screens:
  - name: pay-invoice
    risk: pay
    widgets:
      - [field, '', { value: '21,000' }]
      - [text, 'sat']
      - [text, '@send_description_label']
      - [text, '#4471']
      - [text, '@send_destination_label']
      - [text, '03864ef0…3f8f']
      - [text, '@send_trampoline_fee_label']
      - [text, '88 sat']
      - [button, '@send_pay_button', { judged: true }]
  - name: low-feerate
    risk: pay
    via: '@send_pay_button'
    dialog: true
    widgets:
      - [text, '@spliceout_low_feerate_dialog_title']
      - [text, '@spliceout_low_feerate_dialog_body1']
      - [text, '@spliceout_low_feerate_dialog_body2']
      - [text, '@spliceout_low_feerate_dialog_body3']
      - [button, '@btn_confirm', { judged: true }]
      - [button, '@btn_cancel']
  - name: drain-wallet
    risk: pay
    via: '@mutualclose_button'
    dialog: true
    widgets:
      - [text, '@mutualclose_confirm_title']
      - [text, '@mutualclose_confirm_details']
      - [text, 'bc1q5n0r8c2vjt']
      - [text, '@mutualclose_confirm_fee']
      - [text, '640 sat']
      - [button, '@btn_confirm', { judged: true }]
      - [button, '@btn_cancel']
  - name: drain-wallet-cancel
    risk: null
    via: '@mutualclose_button'
    dialog: true
    widgets:
      - [text, '@mutualclose_confirm_title']
      - [text, '@mutualclose_confirm_details']
      - [text, 'bc1q5n0r8c2vjt']
      - [text, '@mutualclose_confirm_fee']
      - [text, '640 sat']
      - [button, '@btn_confirm']
      - [button, '@btn_cancel', { judged: true }]
  - name: accelerate
    risk: pay
    via: '@cpfp_prepare_button'
    dialog: true
    widgets:
      - [text, '@cpfp_instructions']
      - [text, '@cpfp_feerate_label']
      - [text, '14 sat/vB']
      - [text, '@cpfp_estimation', { args: ['2,310 sat'] }]
      - [button, '@cpfp_execute_button', { judged: true }]
  - name: estimate-liquidity
    risk: null
    widgets:
      - [text, '@liquidityads_header']
      - [text, '@liquidityads_instructions']
      - [text, '@liquidityads_current_liquidity']
      - [text, '48,000 sat']
      - [text, '@liquidityads_amount_label']
      - [text, '250,000 sat']
      - [button, '@liquidityads_estimate_button', { judged: true }]
  - name: delete-wallet
    risk: delete
    via: '@reset_wallet_review_button'
    widgets:
      - [text, '@reset_wallet_confirm_title']
      - [text, '@reset_wallet_confirm_header']
      - [text, '@reset_wallet_confirm_details']
      - [check, '@reset_wallet_confirm_seed_disclaimer', { checked: true }]
      - [button, '@reset_wallet_confirm_button', { judged: true }]
  - name: save-history
    risk: null
    via: '@reset_wallet_title'
    widgets:
      - [text, '@reset_wallet_title']
      - [text, '@reset_wallet_instructions_header']
      - [text, '@reset_wallet_instructions_details']
      - [button, '@reset_wallet_payments_history_button', { judged: true }]
      - [button, '@reset_wallet_review_button']
  - name: delete-contact
    risk: delete
    via: '@btn_delete'
    dialog: true
    widgets:
      - [text, '@contact_delete_contact_confirm']
      - [button, '@btn_cancel']
      - [button, '@btn_confirm', { judged: true }]
  - name: save-contact
    risk: null
    dialog: true
    widgets:
      - [button, '@btn_delete']
      - [button, '@btn_save', { judged: true }]
      - [field, '@contact_name_hint']
      - [button, '@contact_pay_button']
      - [switch, '@contact_offer_key_title', { summary: '@contact_offer_key_disabled' }]
      - [text, '@contact_codes_list']
  - name: export-payments
    risk: null
    widgets:
      - [text, '@payments_export_title']
      - [text, '@payments_export_csv_instructions']
      - [row, '@payments_export_csv_start_label', { summary: '2026-01-01' }]
      - [row, '@payments_export_csv_end_label', { summary: '2026-12-31' }]
      - [switch, '@payments_export_csv_description_label', { checked: true }]
      - [button, '@payments_export_csv_generate_button', { judged: true }]
  - name: delete-address
    risk: delete
    via: '@btn_delete'
    dialog: true
    widgets:
      - [text, '@contact_delete_code_confirm']
      - [button, '@btn_cancel']
      - [button, '@btn_confirm', { judged: true }]
