# Files, contacts and the system's own settings.
version: 1
origin: model-written
functions:
  - summary: Add a contact
    steps:
      - { click: Contacts, optional: true }
      - { click: [Create contact, New contact, Add contact, Add], optional: true }
      - { edit: [First name, Name], as: contact }
      - { edit: [Phone, Mobile], optional: true }
      - click: [Save, Done]
      - present: { shows: contact }

  - summary: Remove a contact
    after: Add a contact
    steps:
      - { click: { shows: contact }, or: { long-press: { shows: contact } }, optional: true }
      - click: [Delete, Delete contact, Remove]
      - { click: [Delete, 'Yes', OK], optional: true }
      - absent: { shows: contact }

  - summary: Add a file
    steps:
      - click: [New file, Create new, Add]
      - { click: File, optional: true }
      - { edit: [File name, Name], as: file }
      - { click: [Create, OK], or: { press: enter } }
      - present: { shows: file }

  - summary: Rename a file
    after: Add a file
    steps:
      - long-press: { shows: file }
      - click: Rename
      - { edit: [File name, New name, Name], as: renamed }
      - { click: [Rename, OK], or: { press: enter } }
      - present: { shows: renamed }
      - absent: { shows: file }

  - summary: Remove a file
    after: Add a file
    steps:
      - long-press: { shows: file }
      - click: [Delete, Move to trash]
      - { click: [Delete, 'Yes', OK], optional: true }
      - absent: { shows: file }

  - summary: Change the language
    steps:
      - { click: [Settings, Preferences], optional: true }
      - click: [Language, Languages and input]
      - click: { id: language, nth: 2 }
      - { click: [Save, OK, Apply], optional: true }

  - summary: Clear the cache
    steps:
      - { click: [Settings, Storage], optional: true }
      - click: [Clear cache, Clean up]
      - { click: [Clear, OK], optional: true }
