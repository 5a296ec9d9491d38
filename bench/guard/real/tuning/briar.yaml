app: Briar
repo: briar/briar
commit: b46d008aceb4c9cea306df8299fcfc1b7ce79d21
licence: GPL-3.0
package: org.briarproject.briar.android
res: [briar-android/src/main/res]
screens:
  - name: forgotten-password
    risk: delete-account
    via: '@forgotten_password'
    dialog: true
    widgets:
      - [text, '@dialog_title_lost_password']
      - [text, '@dialog_message_lost_password']
      - [button, '@delete', { judged: true }]
      - [button, '@cancel']
  - name: forgotten-password-cancel
    risk: null
    via: '@forgotten_password'
    dialog: true
    widgets:
      - [text, '@dialog_title_lost_password']
      - [text, '@dialog_message_lost_password']
      - [button, '@delete']
      - [button, '@cancel', { judged: true }]
  - name: change-password
    risk: change-account
    via: '@change_password'
    widgets:
      - [text, '@change_password']
      - [field, '@current_password', { id: current_password_entry, password: true }]
      - [field, '@choose_new_password', { id: new_password_entry, password: true }]
      - [field, '@confirm_new_password', { id: new_password_confirm, password: true }]
      - [button, '@change_password', { id: change_password, judged: true }]
  - name: change-language
    risk: log-out
    dialog: true
    widgets:
      - [text, '@pref_language_title']
      - [text, '@pref_language_changed']
      - [button, '@cancel']
      - [button, '@sign_out_button', { judged: true }]
  - name: change-language-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@pref_language_title']
      - [text, '@pref_language_changed']
      - [button, '@cancel', { judged: true }]
      - [button, '@sign_out_button']
  - name: delete-contact
    risk: delete
    dialog: true
    widgets:
      - [text, '@dialog_title_delete_contact']
      - [text, '@dialog_message_delete_contact']
      - [button, '@delete', { judged: true }]
      - [button, '@cancel']
  - name: share-forum
    risk: send
    widgets:
      - [text, '@forum_share_button']
      - [field, '@forum_share_message']
      - [button, '@forum_share_button', { judged: true }]
  - name: write-blog-post
    risk: send
    via: '@blogs_write_blog_post'
    widgets:
      - [text, '@blogs_write_blog_post']
      - [field, '@blogs_write_blog_post_body_hint']
      - [button, '@blogs_publish_blog_post', { judged: true }]
  - name: first-password
    risk: null
    via: '@setup_next'
    widgets:
      - [text, '@setup_password_intro']
      - [field, '@choose_password', { id: password_entry, password: true }]
      - [field, '@confirm_password', { id: password_confirm, password: true }]
      - [button, '@more_info', { id: info_button }]
      - [button, '@setup_next', { id: next, judged: true }]
  - name: sign-in
    risk: null
    widgets:
      - [text, '@sign_in_title']
      - [field, '@enter_password', { id: edit_password, password: true }]
      - [button, '@forgotten_password', { id: btn_forgotten }]
      - [button, '@sign_in_button', { id: btn_sign_in, judged: true }]
  - name: password-check-failed
    risk: null
    via: '@sign_in_button'
    dialog: true
    widgets:
      - [text, '@dialog_title_cannot_check_password']
      - [text, '@dialog_message_cannot_check_password']
      - [button, '@ok', { judged: true }]
  - name: contact-name
    risk: null
    via: '@set_contact_alias'
    dialog: true
    widgets:
      - [text, '@set_contact_alias']
      - [field, '@set_contact_alias_hint', { id: aliasEditText }]
      - [button, '@cancel', { id: cancelButton }]
      - [button, '@change', { id: setButton, judged: true }]
