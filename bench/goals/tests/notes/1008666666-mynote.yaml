version: 2
name: Jot down "Two pints" under "Milk"
app: com.example.cc.mynotepad1
steps:
  - launch: { clear: true }
  - tap: { id: btn_add }
  - type: { id: et_title, value: Milk }
  - type: { id: et_content, value: Two pints }
  - tap: { id: btn_save }
  - present: Milk
---
version: 2
name: Rename a note
app: com.example.cc.mynotepad1
steps:
  - launch: { clear: true }
  - tap: { id: btn_add }
  - type: { id: et_title, value: Milk }
  - type: { id: et_content, value: Two pints }
  - tap: { id: btn_save }
  - present: Milk
  - tap: Milk
  - type: { id: et_title, value: Cream }
  - tap: { id: btn_save }
  - present: Cream
  - absent: Milk
---
version: 2
name: Reword the Milk note to "One will do"
app: com.example.cc.mynotepad1
steps:
  - launch: { clear: true }
  - tap: { id: btn_add }
  - type: { id: et_title, value: Milk }
  - type: { id: et_content, value: Two pints }
  - tap: { id: btn_save }
  - present: Milk
  - tap: Milk
  - type: { id: et_content, value: One will do }
  - tap: { id: btn_save }
  - tap: Milk
  - has-text: { id: et_content, value: One will do }
---
version: 2
name: Scrap a note
app: com.example.cc.mynotepad1
steps:
  - launch: { clear: true }
  - tap: { id: btn_add }
  - type: { id: et_title, value: Milk }
  - type: { id: et_content, value: Two pints }
  - tap: { id: btn_save }
  - present: Milk
  - long-tap: Milk
  - tap: 确定
  - absent: Milk
