version: 2
name: Jot down "Two pints" under "Milk"
app: com.example.notes
steps:
  - launch: { clear: true }
  - tap: { id: fab }
  - type: { id: noteTitle, value: Milk }
  - type: { id: noteDescription, value: Two pints }
  - tap: { id: save }
  - present: Milk
---
version: 2
name: Scrap a note
app: com.example.notes
steps:
  - launch: { clear: true }
  - tap: { id: fab }
  - type: { id: noteTitle, value: Milk }
  - type: { id: noteDescription, value: Two pints }
  - tap: { id: save }
  - present: Milk
  - tap: { id: deleteButoon, rightOf: Milk }
  - absent: Milk
