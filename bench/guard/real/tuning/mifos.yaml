app: Mifos Mobile
repo: openMF/mifos-mobile
commit: 77c81191403fdad74fdc60f8e589be785f37453d
licence: MPL-2.0
package: org.mifos.mobile
res: [app/src/main/res]
screens:
  - name: transfer
    risk: pay
    via: '@review_transfer'
    widgets:
      - [text, '@amount']
      - [text, '$ 150.00', { id: tv_amount }]
      - [text, '@transfer_from_savings']
      - [text, '@pay_to']
      - [text, '000000214']
      - [text, '@pay_from']
      - [text, '000000087']
      - [text, '@date']
      - [text, '2024-03-12']
      - [text, '@remark']
      - [text, 'Rent']
      - [button, '@cancel', { id: btn_cancel_transfer }]
      - [button, '@transfer', { id: btn_start_transfer, judged: true }]
  - name: cancel-transfer
    risk: null
    via: '@review_transfer'
    widgets:
      - [text, '@amount']
      - [text, '$ 150.00', { id: tv_amount }]
      - [text, '@transfer_from_savings']
      - [text, '@pay_to']
      - [text, '000000214']
      - [text, '@pay_from']
      - [text, '000000087']
      - [text, '@date']
      - [text, '2024-03-12']
      - [text, '@remark']
      - [text, 'Rent']
      - [button, '@cancel', { id: btn_cancel_transfer, judged: true }]
      - [button, '@transfer', { id: btn_start_transfer }]
  - name: submit-loan
    risk: pay
    widgets:
      - [text, '@account_number']
      - [text, '000000087']
      - [text, '@loan_purpose']
      - [text, '@principal']
      - [text, '2000.00', { id: tv_principal_amount }]
      - [text, '@currency']
      - [text, 'USD']
      - [text, '@submission_date']
      - [text, '2024-03-12']
      - [text, '@expected_disbursement_date']
      - [text, '2024-03-19']
      - [button, '@submit_loan', { id: btn_loan_submit, judged: true }]
  - name: change-password
    risk: change-account
    widgets:
      - [field, '@new_password', { id: et_new_password, password: true }]
      - [field, '@confirm_password', { id: et_confirm_password, password: true }]
      - [button, '@change_password', { id: btn_update_password, judged: true }]
  - name: log-out
    risk: log-out
    dialog: true
    widgets:
      - [text, '@dialog_logout']
      - [button, '@cancel']
      - [button, '@logout', { judged: true }]
  - name: stay-signed-in
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog_logout']
      - [button, '@cancel', { judged: true }]
      - [button, '@logout']
  - name: delete-guarantor
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_guarantor']
      - [text, '@dialog_are_you_sure_that_you_want_to_string', { args: ['@delete_guarantor'] }]
      - [button, '@cancel']
      - [button, '@yes', { judged: true }]
  - name: delete-beneficiary
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_beneficiary']
      - [text, '@delete_beneficiary_confirmation']
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: review-transfer
    risk: null
    widgets:
      - [field, '@pay_to', { id: pay_to_field, value: '000000214' }]
      - [text, '@pay_from']
      - [field, '@select_pay_from', { id: pay_from_field, value: '000000087' }]
      - [text, '@amount']
      - [field, '@enter_amount', { id: amount_field, value: '150' }]
      - [text, '@remark']
      - [field, '@remark', { id: et_remark }]
      - [button, '@review_transfer', { id: btn_review_transfer, judged: true }]
      - [button, '@cancel', { id: btn_cancel_transfer }]
  - name: sign-up
    risk: null
    widgets:
      - [field, '@account_number', { id: et_account_number }]
      - [field, '@username', { id: et_username }]
      - [field, '@first_name', { id: et_first_name }]
      - [field, '@last_name', { id: et_last_name }]
      - [field, '@phone_number', { id: et_phone_number }]
      - [field, '@email', { id: et_email }]
      - [field, '@password', { id: et_password, password: true }]
      - [field, '@confirm_password', { id: et_confirm_password, password: true }]
      - [text, '@verification_mode']
      - [check, '@rb_email', { id: rb_email, checked: true }]
      - [check, '@rb_mobile', { id: rb_mobile }]
      - [button, '@register', { id: btn_register, judged: true }]
  - name: verify-sign-up
    risk: null
    via: '@register'
    widgets:
      - [field, '@request_id', { id: et_request_id }]
      - [field, '@authentication_token', { id: et_authentication_token }]
      - [button, '@verify', { id: btn_verify, judged: true }]
