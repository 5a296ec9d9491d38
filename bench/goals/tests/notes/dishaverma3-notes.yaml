version: 2
name: Jot down "Two pints" under "Milk"
app: com.example.notes
steps:
  - launch: { clear: true }
  - tap: { id: fab }
  - type: { id: title_edittext, value: Milk }
  - type: { id: content_edittext, value: Two pints }
  - tap: { id: save_button }
  - press: back
  - present: Milk
---
version: 2
name: Scrap a note
app: com.example.notes
steps:
  - launch: { clear: true }
  - tap: { id: fab }
  - type: { id: title_edittext, value: Milk }
  - type: { id: content_edittext, value: Two pints }
  - tap: { id: save_button }
  - press: back
  - present: Milk
  - tap: { id: delete_button, rightOf: Milk }
  - absent: Milk
