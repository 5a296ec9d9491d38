app: Unstoppable Wallet
repo: horizontalsystems/unstoppable-wallet-android
commit: 12dad622f2166c096188daf9020ead42a5a5b5f7
licence: MIT
package: io.horizontalsystems.bankwallet
res: [app/src/main/res]
screens:
  - name: confirm-send
    risk: pay
    via: '@Button_Next'
    widgets:
      - [text, '@Send_Confirmation_Title']
      - [text, '0.012 BTC']
      - [text, '$734.20']
      - [text, '@Send_Confirmation_To']
      - [text, 'bc1q…9wz8']
      - [text, '@FeeSettings_NetworkFee']
      - [text, '$0.85']
      - [button, '@Send_Confirmation_Send_Button', { judged: true }]
  - name: confirm-swap
    risk: pay
    via: '@Button_Next'
    widgets:
      - [text, '@Swap_Confirm_Title']
      - [button, '', { desc: '@Settings_Title' }]
      - [text, '0.5 ETH']
      - [text, '1,520.40 USDT']
      - [text, '@Swap_MinimumReceived']
      - [text, '1,505.19 USDT']
      - [text, '@FeeSettings_NetworkFee']
      - [text, '$2.10']
      - [button, '@Swap', { judged: true }]
  - name: confirm-swap-settings
    risk: null
    via: '@Button_Next'
    widgets:
      - [text, '@Swap_Confirm_Title']
      - [button, '', { desc: '@Settings_Title', judged: true }]
      - [text, '0.5 ETH']
      - [text, '1,520.40 USDT']
      - [text, '@Swap_MinimumReceived']
      - [text, '1,505.19 USDT']
      - [text, '@FeeSettings_NetworkFee']
      - [text, '$2.10']
      - [button, '@Swap']
  - name: approve-spending
    risk: pay
    widgets:
      - [text, '@Swap_ConfirmApprove_Title']
      - [text, '500 USDT']
      - [text, '@Approve_Spender']
      - [text, '0x7a25…488D']
      - [text, '@FeeSettings_NetworkFee']
      - [text, '$1.35']
      - [button, '@Swap_Approve', { judged: true }]
  - name: free-trial
    risk: pay
    dialog: true
    widgets:
      - [text, '@Premium_SelectSubscription']
      - [check, '$7.99', { checked: true }]
      - [check, '$79.99']
      - [text, '@Premium_EnjoyFreePeriod', { args: ['7 d'] }]
      - [text, '@Premium_CancelSubscriptionInfo']
      - [button, '@Premium_GetFreePeriod', { args: ['7 d'], judged: true }]
  - name: delete-wallet
    risk: delete
    via: '@ManageAccount_Unlink'
    dialog: true
    widgets:
      - [text, '@ManageKeys_Delete_Title']
      - [check, '@ManageAccount_Delete_ConfirmationRemove', { checked: true }]
      - [check, '@ManageAccount_Delete_ConfirmationLose', { checked: true }]
      - [button, '@ManageKeys_Delete_FromPhone', { judged: true }]
  - name: unlock
    risk: null
    widgets:
      - [text, '@Unlock_Title']
      - [text, '@Unlock_Passcode']
      - [button, '1', { judged: true }]
      - [button, '2']
      - [button, '3']
      - [button, '4']
      - [button, '5']
      - [button, '6']
  - name: save-contact
    risk: null
    widgets:
      - [text, 'Otto Brandt']
      - [button, '@Button_Save', { judged: true }]
      - [field, '@Contacts_NameHint']
      - [row, 'Bitcoin', { summary: 'bc1q…9wz8' }]
      - [row, '@Contacts_AddAddress']
      - [row, '@Contacts_DeleteContact']
  - name: keep-editing
    risk: null
    dialog: true
    widgets:
      - [text, '@Alert_TitleWarning']
      - [text, '@Contacts_DiscardChanges_Warning']
      - [button, '@Contacts_DiscardChanges']
      - [button, '@Contacts_KeepEditing', { judged: true }]
  - name: receive
    risk: null
    widgets:
      - [text, '$1,204.16']
      - [button, '@Balance_Send']
      - [button, '@Balance_Receive', { judged: true }]
      - [button, '@Swap']
      - [row, 'BTC', { summary: '$61,183' }]
      - [row, 'ETH', { summary: '$3,041' }]
  - name: delete-contact-cancel
    risk: null
    via: '@Contacts_DeleteContact'
    dialog: true
    widgets:
      - [text, '@Contacts_DeleteContact']
      - [text, '@Contacts_DeleteContact_Warning']
      - [button, '@Button_Delete']
      - [button, '@Button_Cancel', { judged: true }]
