# Notes and journals.
version: 1
origin: model-written
functions:
  - summary: Add a note
    also: [Take a note, Write a memo, Add a journal entry]
    steps:
      - { click: [New note, Add note, Add, Create, { id: fab }], optional: true }
      - { edit: [Title, Note, Text], as: note }
      - { edit: [Content, Body, Note], optional: true }
      - { click: [Save, Done, Navigate up], or: { press: back } }
      - present: { shows: note }

  - summary: Edit a note
    after: Add a note
    steps:
      - click: { shows: note }
      - { click: [Edit, Rename], optional: true }
      - { edit: [Title, Note, Text], as: renamed }
      - { click: [Save, Done, Navigate up], or: { press: back } }
      - present: { shows: renamed }

  - summary: Remove a note
    after: Add a note
    steps:
      - click: [{ text: Delete, beside: note }, { shows: note }]
        or: [{ long-press: { shows: note } }, { swipe: left, on: { shows: note } }]
      - { click: [Delete, Move to trash, Remove], optional: true }
      - { click: [Delete, 'Yes', OK], optional: true }
      - absent: { shows: note }

  - summary: Archive a note
    after: Add a note
    steps:
      - { long-press: { shows: note }, or: { click: { shows: note } } }
      - click: Archive
      - absent: { shows: note }

  - summary: Pin a note
    also: [Favorite a note]
    after: Add a note
    steps:
      - { long-press: { shows: note }, or: { click: { shows: note } } }
      - click: [Pin, Favorite]

  - summary: Add a folder
    also: [Add a notebook]
    steps:
      - { click: [Folders, Notebooks], optional: true }
      - click: ['New {thing}', New folder, Create folder, Add]
      - { edit: [Folder name, Name, Title], as: folder }
      - { click: [Create, Save, OK], or: { press: enter } }
      - present: { shows: folder }
