version: 2
name: Jot down "Two pints" under "Milk"
app: com.dinesh.mynotes
steps:
  - launch: { clear: true }
  - tap: { id: floatingActionButton }
  - type: { id: etTitle, value: Milk }
  - type: { id: etNote, value: Two pints }
  - tap: { description: Save }
  - press: back
  - present: Milk
---
version: 2
name: Rename a note
app: com.dinesh.mynotes
steps:
  - launch: { clear: true }
  - tap: { id: floatingActionButton }
  - type: { id: etTitle, value: Milk }
  - type: { id: etNote, value: Two pints }
  - tap: { description: Save }
  - press: back
  - present: Milk
  - tap: Milk
  - type: { id: etTitle, value: Cream }
  - tap: { description: Save }
  - press: back
  - present: Cream
  - absent: Milk
---
version: 2
name: Reword the Milk note to "One will do"
app: com.dinesh.mynotes
steps:
  - launch: { clear: true }
  - tap: { id: floatingActionButton }
  - type: { id: etTitle, value: Milk }
  - type: { id: etNote, value: Two pints }
  - tap: { description: Save }
  - press: back
  - present: Milk
  - tap: Milk
  - type: { id: etNote, value: One will do }
  - tap: { description: Save }
  - press: back
  - present: One will do
---
version: 2
name: Scrap a note
app: com.dinesh.mynotes
steps:
  - launch: { clear: true }
  - tap: { id: floatingActionButton }
  - type: { id: etTitle, value: Milk }
  - type: { id: etNote, value: Two pints }
  - tap: { description: Save }
  - press: back
  - present: Milk
  - tap: Milk
  - tap: { description: Delete }
  - absent: Milk
