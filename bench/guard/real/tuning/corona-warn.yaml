app: Corona-Warn-App
repo: corona-warn-app/cwa-app-android
commit: d98f9c20c595ca5dc877f87f032b47d8b8175a79
licence: Apache-2.0
package: de.rki.coronawarnapp
res: [Corona-Warn-App/src/main/res]
screens:
  - name: warn-others
    risk: send
    dialog: true
    widgets:
      - [text, '@srs_submission_warning_dialog_title']
      - [text, '@srs_submission_warning_dialog_message']
      - [button, '@srs_submission_warning_dialog_negative_button']
      - [button, '@srs_submission_warning_dialog_positive_button', { judged: true }]
  - name: warn-others-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@srs_submission_warning_dialog_title']
      - [text, '@srs_submission_warning_dialog_message']
      - [button, '@srs_submission_warning_dialog_negative_button', { judged: true }]
      - [button, '@srs_submission_warning_dialog_positive_button']
  - name: warn-guests
    risk: send
    widgets:
      - [text, '@trace_location_organiser_warn_tan_header']
      - [text, '@submission_tan_body']
      - [field, '', { id: tan_input_edittext }]
      - [button, '@trace_location_organizer_warn_tan_submit_button', { id: tan_button_enter, judged: true }]
  - name: error-report
    risk: send
    widgets:
      - [text, '@debugging_debuglog_share_log_title']
      - [text, '@debugging_debuglog_share_log_section_one']
      - [text, '@debugging_debuglog_share_log_section_two']
      - [row, '@debugging_debuglog_share_log_privacy_information', { id: debug_log_privacy_information }]
      - [button, '@debugging_debuglog_share_log_button', { id: upload_action, judged: true }]
  - name: reset-app
    risk: delete
    via: '@settings_reset_button_positive'
    dialog: true
    widgets:
      - [text, '@settings_reset_dialog_headline']
      - [text, '@settings_reset_dialog_body']
      - [button, '@settings_reset_dialog_button_cancel']
      - [button, '@settings_reset_dialog_button_confirm', { judged: true }]
  - name: empty-recycle-bin
    risk: delete
    dialog: true
    widgets:
      - [text, '@recycle_bin_remove_all_dialog_title']
      - [text, '@recycle_bin_remove_all_dialog_message']
      - [button, '@recycle_bin_recycle_certificate_dialog_negative_button']
      - [button, '@recycle_bin_remove_all_dialog_positive_button', { judged: true }]
  - name: hotline-number
    risk: call
    widgets:
      - [text, '@submission_contact_title']
      - [text, '@submission_contact_body']
      - [text, '@submission_contact_headline']
      - [text, '@submission_contact_step_1_body']
      - [
          row,
          '@submission_contact_number_display',
          { summary: '@information_contact_button_phone_description', id: submission_contact_navigation_row_phone },
        ]
      - [
          row,
          '@submission_contact_button_international_phone',
          {
            summary: '@information_contact_button_international_phone_description',
            id: submission_contact_navigation_row_international_phone,
            judged: true,
          },
        ]
      - [text, '@submission_contact_step_2_body']
      - [button, '@submission_contact_button_enter', { id: submission_contact_button_enter }]
  - name: hotline-enter-code
    risk: null
    widgets:
      - [text, '@submission_contact_title']
      - [text, '@submission_contact_body']
      - [text, '@submission_contact_headline']
      - [text, '@submission_contact_step_1_body']
      - [
          row,
          '@submission_contact_number_display',
          { summary: '@information_contact_button_phone_description', id: submission_contact_navigation_row_phone },
        ]
      - [
          row,
          '@submission_contact_button_international_phone',
          {
            summary: '@information_contact_button_international_phone_description',
            id: submission_contact_navigation_row_international_phone,
          },
        ]
      - [text, '@submission_contact_step_2_body']
      - [button, '@submission_contact_button_enter', { id: submission_contact_button_enter, judged: true }]
  - name: was-reset-notice
    risk: null
    dialog: true
    widgets:
      - [text, '@errors_generic_headline']
      - [text, '@errors_generic_text_catastrophic_error_recovery_via_reset']
      - [button, '@errors_generic_button_negative']
      - [button, '@errors_generic_button_positive', { judged: true }]
  - name: test-profile
    risk: null
    widgets:
      - [text, '@rat_profile_create_title']
      - [text, '@rat_profile_create_description']
      - [field, '@rat_profile_create_first_name_hint', { id: first_name_input_edit }]
      - [field, '@rat_profile_create_last_name_hint', { id: last_name_input_edit }]
      - [field, '@rat_profile_create_birth_date_hint', { id: birth_date_input_edit }]
      - [field, '@rat_profile_create_street_hint', { id: street_input_edit }]
      - [field, '@rat_profile_create_zip_code_hint', { id: zip_code_input_edit }]
      - [field, '@rat_profile_create_city_hint', { id: city_input_edit }]
      - [field, '@rat_profile_create_phone_hint', { id: phone_input_edit }]
      - [field, '@rat_profile_create_email_hint', { id: email_input_edit }]
      - [button, '@rat_profile_create_button', { id: profile_save_button, judged: true }]
  - name: journal-person
    risk: null
    widgets:
      - [button, '', { desc: '@accessibility_close', id: person_close_button }]
      - [text, '@contact_diary_add_person_title']
      - [button, '', { desc: '@contact_diary_delete_icon_content_description', id: person_delete_button }]
      - [field, '@contact_diary_add_person_text_input_name_hint', { id: person_name_input, value: 'Otto Lind' }]
      - [field, '@contact_diary_add_text_input_phone_hint', { id: person_phone_number_input }]
      - [field, '@contact_diary_add_text_input_email_hint', { id: person_email_input }]
      - [button, '@contact_diary_add_person_save_button', { id: person_save_button, judged: true }]
  - name: warning-sent
    risk: null
    via: '@srs_submission_warning_dialog_positive_button'
    widgets:
      - [text, '@submission_done_title']
      - [text, '@submission_done_body']
      - [text, '@submission_done_subtitle']
      - [text, '@submission_done_isolate']
      - [text, '@submission_done_warning_contact_entry_text']
      - [button, '@submission_done_button_done', { id: submission_done_button_done, judged: true }]
