# Mail and messages.
version: 1
origin: model-written
functions:
  - summary: Send an email
    also: [Write an email, Send a mail, Write a mail]
    steps:
      - { click: [Compose, New message, Send email, Write], optional: true }
      - edit: [To, Recipient]
      - { edit: [Subject, Title], as: subject }
      - { edit: [Message, Body, Compose email, Text], optional: true }
      - click: Send

  - summary: Send a message
    also: [Write a message, Send a text]
    steps:
      - { click: [New message, Start chat, Compose], optional: true }
      - { edit: [To, Recipient], optional: true }
      - { edit: [Message, Type a message, Text], as: message }
      - { click: Send, or: { press: enter } }
      - { present: { shows: message }, optional: true }

  - summary: Open an email
    also: [Open a message]
    steps:
      - { click: Inbox, optional: true }
      - click: { id: message subject, nth: 1 }

  - summary: Reply to an email
    also: [Reply to a message]
    steps:
      - { click: { id: message subject, nth: 1 }, optional: true }
      - click: Reply
      - edit: [Message, Body, Compose email]
      - click: Send

  - summary: Forward an email
    also: [Forward a message]
    steps:
      - { click: { id: message subject, nth: 1 }, optional: true }
      - click: Forward
      - edit: [To, Recipient]
      - click: Send

  - summary: Delete an email
    steps:
      - { click: { id: message subject, nth: 1 }, or: { long-press: { id: message subject, nth: 1 } }, optional: true }
      - click: [Delete, Move to trash]
      - { click: [Delete, OK], optional: true }

  - summary: Save a draft
    steps:
      - { click: [Compose, New message], optional: true }
      - edit: Subject
      - { click: [Save draft, Save], or: { press: back } }
