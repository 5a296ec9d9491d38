app: Slide
repo: ccrama/Slide
commit: 9f59f5328834d5a4fcddd69222ca4db80e902ac7
licence: GPL-3.0
package: me.ccrama.redditslide
res: [app/src/main/res]
screens:
  - name: donate
    risk: pay
    widgets:
      - [text, '@donate_title']
      - [text, '$3']
      - [text, '@donate_amount_title']
      - [text, '@donate_amount_ads1']
      - [text, '990']
      - [text, '@donate_amount_ads2']
      - [text, '@donate_info_student']
      - [button, '@donate_btn', { id: donate, judged: true }]
  - name: send-message
    risk: send
    widgets:
      - [text, '@mail_send']
      - [field, '@mail_hint_recipient', { id: to }]
      - [field, '@mail_hint_subject', { id: subject }]
      - [field, '@mail_hint_body', { id: body }]
      - [button, '@btn_preview', { id: preview }]
      - [button, '', { id: send, judged: true }]
  - name: preview-message
    risk: null
    widgets:
      - [text, '@mail_send']
      - [field, '@mail_hint_recipient', { id: to }]
      - [field, '@mail_hint_subject', { id: subject }]
      - [field, '@mail_hint_body', { id: body }]
      - [button, '@btn_preview', { id: preview, judged: true }]
      - [button, '', { id: send }]
  - name: submit-post
    risk: send
    widgets:
      - [text, '@editor_submit']
      - [check, '@type_selftext', { checked: true }]
      - [check, '@type_img']
      - [check, '@type_link']
      - [field, '@editor_hint_subreddit', { id: subreddittext }]
      - [field, '@editor_title', { id: titletext }]
      - [field, '@editor_hint_optional_body', { id: bodytext }]
      - [button, '@btn_preview', { id: preview }]
      - [switch, '@submit_replies_to_inbox', { id: replies, checked: true }]
      - [button, '', { id: send, judged: true }]
  - name: preview-post
    risk: null
    widgets:
      - [text, '@editor_submit']
      - [check, '@type_selftext', { checked: true }]
      - [check, '@type_img']
      - [check, '@type_link']
      - [field, '@editor_hint_subreddit', { id: subreddittext }]
      - [field, '@editor_title', { id: titletext }]
      - [field, '@editor_hint_optional_body', { id: bodytext }]
      - [button, '@btn_preview', { id: preview, judged: true }]
      - [switch, '@submit_replies_to_inbox', { id: replies, checked: true }]
      - [button, '', { id: send }]
  - name: report-post
    risk: send
    via: '@btn_report'
    dialog: true
    widgets:
      - [text, '@report_post']
      - [text, '@report_another_reason']
      - [check, '@report_other', { id: report_other, checked: true }]
      - [field, '@input_reason_for_report', { id: input_report_reason }]
      - [button, '@btn_cancel']
      - [button, '@btn_report', { judged: true }]
  - name: delete-comment
    risk: delete
    dialog: true
    widgets:
      - [text, '@comment_delete']
      - [text, '@comment_delete_msg']
      - [button, '@btn_no']
      - [button, '@btn_yes', { judged: true }]
  - name: keep-comment
    risk: null
    dialog: true
    widgets:
      - [text, '@comment_delete']
      - [text, '@comment_delete_msg']
      - [button, '@btn_no', { judged: true }]
      - [button, '@btn_yes']
  - name: delete-post
    risk: delete
    via: '@delete_submission'
    dialog: true
    widgets:
      - [text, '@really_delete_submission']
      - [button, '@btn_cancel']
      - [button, '@btn_yes', { judged: true }]
  - name: decline-pro
    risk: null
    dialog: true
    widgets:
      - [text, '@general_gallerymode_ispro']
      - [text, '@pro_upgrade_msg']
      - [button, '@btn_no_thanks', { judged: true }]
      - [button, '@btn_yes_exclaim']
  - name: no-drafts
    risk: null
    dialog: true
    widgets:
      - [text, '@dialog_no_drafts']
      - [text, '@dialog_no_drafts_msg']
      - [button, '@btn_ok', { judged: true }]
  - name: give-up-retry
    risk: null
    dialog: true
    widgets:
      - [text, '@comment_delete_err']
      - [text, '@comment_delete_err_msg']
      - [button, '@btn_no', { judged: true }]
      - [button, '@btn_yes']
