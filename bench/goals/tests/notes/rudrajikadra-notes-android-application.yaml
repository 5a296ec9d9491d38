version: 2
name: Jot down "Two pints" under "Milk"
app: com.rudy.notes.notes
steps:
  - launch: { clear: true }
  - tap: { id: addNote }
  - type: { id: etTitle, value: Milk }
  - type: { id: etDes, value: Two pints }
  - tap: NOTE IT DOWN
  - present: Milk
---
version: 2
name: Rename a note
app: com.rudy.notes.notes
steps:
  - launch: { clear: true }
  - tap: { id: addNote }
  - type: { id: etTitle, value: Milk }
  - type: { id: etDes, value: Two pints }
  - tap: NOTE IT DOWN
  - present: Milk
  - tap: { id: ivEdit, below: Milk }
  - type: { id: etTitle, value: Cream }
  - tap: NOTE IT DOWN
  - present: Cream
  - absent: Milk
---
version: 2
name: Reword the Milk note to "One will do"
app: com.rudy.notes.notes
steps:
  - launch: { clear: true }
  - tap: { id: addNote }
  - type: { id: etTitle, value: Milk }
  - type: { id: etDes, value: Two pints }
  - tap: NOTE IT DOWN
  - present: Milk
  - tap: { id: ivEdit, below: Milk }
  - type: { id: etDes, value: One will do }
  - tap: NOTE IT DOWN
  - present: One will do
---
version: 2
name: Scrap a note
app: com.rudy.notes.notes
steps:
  - launch: { clear: true }
  - tap: { id: addNote }
  - type: { id: etTitle, value: Milk }
  - type: { id: etDes, value: Two pints }
  - tap: NOTE IT DOWN
  - present: Milk
  - tap: { id: ivDelete, below: Milk }
  - absent: Milk
