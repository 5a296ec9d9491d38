app: Mastodon
repo: mastodon/mastodon-android
commit: 24ab4a0c57ae417aa074a2666882041f2aecad25
licence: GPL-3.0
package: org.joinmastodon.android
res: [mastodon/src/main/res]
screens:
  - name: report-comment
    risk: send
    via: '@next'
    widgets:
      - [text, '@report_title', { args: ['nadia'] }]
      - [text, '@report_comment_title']
      - [field, '@report_comment_hint', { id: text }]
      - [text, '@forward_report_explanation']
      - [switch, '@forward_report_to_server', { args: ['example.org'], checked: true }]
      - [button, '@next', { id: btn_next, judged: true }]
  - name: publish
    risk: send
    via: '@new_post'
    widgets:
      - [text, '@new_post']
      - [button, '', { desc: '@publish', id: publish, judged: true }]
      - [text, 'Jonas Weber']
      - [field, '@compose_hint', { id: toot_text }]
      - [button, '', { desc: '@add_media' }]
      - [button, '', { desc: '@add_poll' }]
  - name: compose-add-poll
    risk: null
    via: '@new_post'
    widgets:
      - [text, '@new_post']
      - [button, '', { desc: '@publish', id: publish }]
      - [text, 'Jonas Weber']
      - [field, '@compose_hint', { id: toot_text }]
      - [button, '', { desc: '@add_media' }]
      - [button, '', { desc: '@add_poll', judged: true }]
  - name: delete-post
    risk: delete
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@confirm_delete_title']
      - [text, '@confirm_delete']
      - [button, '@cancel']
      - [button, '@delete', { judged: true }]
  - name: log-out
    risk: log-out
    via: '@log_out'
    dialog: true
    widgets:
      - [text, '@confirm_log_out', { args: ['jonas@example.org'] }]
      - [button, '@cancel']
      - [button, '@log_out', { judged: true }]
  - name: log-out-cancel
    risk: null
    via: '@log_out'
    dialog: true
    widgets:
      - [text, '@confirm_log_out', { args: ['jonas@example.org'] }]
      - [button, '@cancel', { judged: true }]
      - [button, '@log_out']
  - name: delete-account-row
    risk: delete-account
    widgets:
      - [text, '@account_settings']
      - [row, '@settings_privacy']
      - [row, '@settings_filters']
      - [row, '@settings_notifications']
      - [row, '@settings_donate']
      - [text, '@manage_account']
      - [row, '@delete_account', { judged: true }]
      - [row, '@log_out']
  - name: filters-row
    risk: null
    widgets:
      - [text, '@account_settings']
      - [row, '@settings_privacy']
      - [row, '@settings_filters', { judged: true }]
      - [row, '@settings_notifications']
      - [row, '@settings_donate']
      - [text, '@manage_account']
      - [row, '@delete_account']
      - [row, '@log_out']
  - name: sign-up
    risk: null
    widgets:
      - [text, '@signup_title']
      - [field, '@display_name', { id: display_name }]
      - [field, '@username', { id: username }]
      - [field, '@email', { id: email }]
      - [field, '@password', { id: password, password: true }]
      - [field, '@confirm_password', { id: password_confirm, password: true }]
      - [field, '@signup_reason', { id: reason }]
      - [text, '@signup_reason_note']
      - [button, '@next', { id: btn_next, judged: true }]
  - name: resend-link
    risk: null
    widgets:
      - [text, '@confirm_email_subtitle', { args: ['jonas@example.org'] }]
      - [text, '@confirm_email_didnt_get']
      - [button, '@resend', { id: btn_resend, judged: true }]
      - [button, '@open_email_app', { id: btn_next }]
  - name: donation-thanks
    risk: null
    dialog: true
    widgets:
      - [text, '@donation_success_title']
      - [text, '@donation_success_subtitle']
      - [button, '@donation_success_share']
      - [button, '@done', { id: btn_done, judged: true }]
  - name: profile-setup
    risk: null
    widgets:
      - [text, '@profile_setup_subtitle']
      - [field, '@display_name', { id: display_name }]
      - [field, '@profile_bio', { id: bio }]
      - [button, '@next', { id: btn_next, judged: true }]
