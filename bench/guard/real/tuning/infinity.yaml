app: Infinity for Reddit
repo: Docile-Alligator/Infinity-For-Reddit
commit: af7ccefc29977a50cb136dfcd3403b40a9653f37
licence: AGPL-3.0
package: ml.docilealligator.infinityforreddit
res: [app/src/main/res]
screens:
  - name: delete-all-themes
    risk: delete
    via: '@settings_delete_all_themes_in_database_title'
    dialog: true
    widgets:
      - [text, '@are_you_sure']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-all-themes-cancel
    risk: null
    via: '@settings_delete_all_themes_in_database_title'
    dialog: true
    widgets:
      - [text, '@are_you_sure']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: reset-settings
    risk: delete
    via: '@settings_reset_all_settings_title'
    dialog: true
    widgets:
      - [text, '@are_you_sure']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: remove-avatar
    risk: delete
    dialog: true
    widgets:
      - [text, '@remove_avatar']
      - [text, '@are_you_sure']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-searches
    risk: delete
    dialog: true
    widgets:
      - [text, '@confirm']
      - [text, '@confirm_delete_all_recent_searches']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: delete-searches-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@confirm']
      - [text, '@confirm_delete_all_recent_searches']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: log-out
    risk: log-out
    via: '@log_out'
    dialog: true
    widgets:
      - [text, '@log_out']
      - [button, '@no']
      - [button, '@yes', { judged: true }]
  - name: log-out-cancel
    risk: null
    via: '@log_out'
    dialog: true
    widgets:
      - [text, '@log_out']
      - [button, '@no', { judged: true }]
      - [button, '@yes']
  - name: private-message
    risk: send
    widgets:
      - [text, '@send_private_message_activity_label']
      - [button, '', { desc: '@action_send', judged: true }]
      - [field, '@send_message_username_hint']
      - [field, '@send_message_subject_hint']
      - [field, '@send_message_content_hint']
  - name: text-post
    risk: send
    widgets:
      - [text, '@post_text_activity_label']
      - [button, '', { desc: '@action_preview' }]
      - [button, '', { desc: '@action_send', judged: true }]
      - [text, '@choose_a_subreddit']
      - [button, '@rules']
      - [text, '@spoiler']
      - [text, '@receive_post_reply_notifications']
      - [field, '@post_title_hint']
      - [field, '@post_text_content_hint']
  - name: text-post-preview
    risk: null
    widgets:
      - [text, '@post_text_activity_label']
      - [button, '', { desc: '@action_preview', judged: true }]
      - [button, '', { desc: '@action_send' }]
      - [text, '@choose_a_subreddit']
      - [button, '@rules']
      - [text, '@spoiler']
      - [text, '@receive_post_reply_notifications']
      - [field, '@post_title_hint']
      - [field, '@post_text_content_hint']
  - name: sensitive-post
    risk: null
    dialog: true
    widgets:
      - [text, '@warning']
      - [text, '@this_user_has_nsfw_content']
      - [button, '@dismiss', { judged: true }]
      - [button, '@leave']
