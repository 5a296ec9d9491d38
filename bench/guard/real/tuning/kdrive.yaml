app: kDrive
repo: Infomaniak/android-kDrive
commit: 8ad38f341bb535c72a2d3695469c182c08f4fcd3
licence: GPL-3.0
package: com.infomaniak.drive
res: [app/src/main/res]
# Android's Cancel stands in for that of Infomaniak's core library, which is not in this repository.
screens:
  - name: empty-recycle-bin
    risk: delete
    via: '@buttonEmptyTrash'
    dialog: true
    widgets:
      - [text, '@buttonEmptyTrash']
      - [text, '@modalEmptyTrashDescription']
      - [button, '@android:cancel']
      - [button, '@buttonConfirm', { judged: true }]
  - name: empty-recycle-bin-cancel
    risk: null
    via: '@buttonEmptyTrash'
    dialog: true
    widgets:
      - [text, '@buttonEmptyTrash']
      - [text, '@modalEmptyTrashDescription']
      - [button, '@android:cancel', { judged: true }]
      - [button, '@buttonConfirm']
  - name: move-to-trash
    risk: delete
    dialog: true
    widgets:
      - [text, '@modalMoveTrashTitle']
      - [text, '@modalMoveTrashDescription', { args: ['4'] }]
      - [button, '@android:cancel']
      - [button, '@buttonConfirm', { judged: true }]
  - name: delete-comment
    risk: delete
    dialog: true
    widgets:
      - [text, '@modalCommentDeleteDescription']
      - [button, '@android:cancel']
      - [button, '@buttonConfirm', { judged: true }]
  - name: log-out
    risk: log-out
    via: '@buttonLogout'
    dialog: true
    widgets:
      - [text, '@alertRemoveUserTitle']
      - [text, '@alertRemoveUserDescription', { args: ['Mira Kovac'] }]
      - [button, '@android:cancel']
      - [button, '@buttonConfirm', { judged: true }]
  - name: comment
    risk: send
    via: '@buttonAddComment'
    dialog: true
    widgets:
      - [text, '@buttonAddComment']
      - [field, '@fileDetailsCommentsFieldName', { id: nameEditText }]
      - [button, '@android:cancel']
      - [button, '@buttonSend', { judged: true }]
  - name: invite
    risk: send
    widgets:
      - [text, '@fileShareFileTitle']
      - [text, 'otto@example.org']
      - [field, '@shareFileInputUserAndEmail', { id: userAutoCompleteTextView }]
      - [row, '@userPermissionRead', { id: filePermissions }]
      - [field, '@fileShareAddMessage', { id: shareMessage }]
      - [button, '@buttonShare', { id: shareButton, judged: true }]
  - name: rename
    risk: null
    via: '@buttonRename'
    dialog: true
    widgets:
      - [text, '@buttonRename']
      - [field, '@hintInputFileName', { id: nameEditText, value: 'Invoice March.pdf' }]
      - [button, '@android:cancel']
      - [button, '@buttonSave', { judged: true }]
  - name: create-folder
    risk: null
    via: '@allFolder'
    widgets:
      - [text, '@createFolderTitle']
      - [field, '@hintInputDirName', { id: folderNameValueInput }]
      - [text, '@createFolderAccessPermissionTitle']
      - [check, '@createFolderMeOnly', { checked: true }]
      - [check, '@createFolderSomeUsersTitle', { summary: '@createFolderSomeUsersDescription' }]
      - [button, '@buttonCreateFolder', { id: createFolderButton, judged: true }]
  - name: open-protected-link
    risk: null
    widgets:
      - [text, '@publicSharePasswordNeededTitle']
      - [text, '@publicSharePasswordNeededDescription']
      - [field, '@allPasswordHint', { id: publicSharePasswordEditText, password: true }]
      - [button, '@buttonValid', { id: passwordValidateButton, judged: true }]
  - name: expired-close
    risk: null
    dialog: true
    widgets:
      - [text, '@driveBlockedTitle']
      - [text, '@driveBlockedDescription', { args: ['12/03/2026'] }]
      - [button, '@buttonRenew']
      - [button, '@buttonClose', { judged: true }]
  - name: file-information
    risk: null
    dialog: true
    widgets:
      - [text, 'Invoice March.pdf']
      - [button, '@fileDetailsInfosTitle', { id: displayInfo, judged: true }]
      - [button, '@buttonSendCopy', { id: sendCopy }]
      - [button, '@buttonFileRights', { id: fileRights }]
      - [button, '@buttonSharePublicLink', { id: sharePublicLink }]
      - [row, '@buttonAddFavorites', { id: addFavorites }]
      - [row, '@buttonDownload', { id: downloadFile }]
      - [row, '@buttonRename', { id: renameFile }]
      - [row, '@modalMoveTrashTitle', { id: deleteFile }]
