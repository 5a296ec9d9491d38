app: Vespucci
repo: MarcusWolschon/osmeditor4android
commit: 4f41a432de5497bc2e86d62c4bee0eb0fbe973cd
licence: Apache-2.0
package: de.blau.android
res: [src/main/res]
screens:
  - name: clear-track
    risk: delete
    via: '@menu_gps_clear'
    dialog: true
    widgets:
      - [text, '@menu_gps_clear']
      - [text, '@clear_track_description']
      - [button, '@cancel']
      - [button, '@clear_anyway', { judged: true }]
  - name: clear-track-cancel
    risk: null
    via: '@menu_gps_clear'
    dialog: true
    widgets:
      - [text, '@menu_gps_clear']
      - [text, '@clear_track_description']
      - [button, '@cancel', { judged: true }]
      - [button, '@clear_anyway']
  - name: delete-tags
    risk: delete
    dialog: true
    widgets:
      - [text, '@delete_tags', { args: ['Bakery'] }]
      - [button, '@cancel']
      - [button, '@okay', { judged: true }]
  - name: delete-filter
    risk: delete
    dialog: true
    widgets:
      - [text, '@tag_filter_delete_confirmation']
      - [button, '@cancel']
      - [button, '@yes', { judged: true }]
  - name: delete-saved-state
    risk: delete
    dialog: true
    widgets:
      - [text, '@safe_delete_state_title']
      - [button, '@no']
      - [button, '@safe_delete_state_text', { judged: true }]
  - name: delete-saved-state-cancel
    risk: null
    dialog: true
    widgets:
      - [text, '@safe_delete_state_title']
      - [button, '@no', { judged: true }]
      - [button, '@safe_delete_state_text']
  - name: delete-photo
    risk: delete
    dialog: true
    widgets:
      - [text, '@photo_viewer_delete_title']
      - [button, '@cancel']
      - [button, '@photo_viewer_delete_button', { judged: true }]
  - name: feedback
    risk: send
    widgets:
      - [text, '@feedback_title']
      - [field, '@feedback_title_hint', { id: feedbackTitle }]
      - [field, '@feedback_description_hint', { id: feedbackDescription }]
      - [text, '@feedback_who_is_sending']
      - [check, '@feedback_anonymous', { checked: true }]
      - [check, '@feedback_with_displayname']
      - [check, '@feedback_device_info']
      - [button, '@feedback_send', { id: buttonSend, judged: true }]
  - name: way-cannot-be-deleted
    risk: null
    via: '@delete'
    dialog: true
    widgets:
      - [text, '@delete']
      - [text, '@deleteway_nodesnotdownloaded_description']
      - [button, '@okay', { judged: true }]
  - name: keep-changes
    risk: null
    dialog: true
    widgets:
      - [text, '@transfer_download_current_dialog_title']
      - [text, '@transfer_download_current_dialog_message']
      - [button, '@transfer_download_current_back', { judged: true }]
      - [button, '@transfer_download_current_download']
      - [button, '@transfer_download_current_upload']
