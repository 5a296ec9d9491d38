# Lists of things to do.
version: 1
origin: model-written
functions:
  - summary: Add a to-do
    also: [Add a task, Add a todo, Add a to-do item, Add a task to the list, Add an item to the to-do list, Add an item to the shopping list]
    steps:
      - { click: [Add task, New task, Add, New, { id: fab }], optional: true }
      - { edit: [Title, Task, Add a task, New todo, What needs to be done, Name], as: item }
      - { click: [Save, Add, Done, Create, OK], or: { press: enter } }
      - present: { shows: item }

  - summary: Remove a to-do
    also: [Remove a task, Remove a todo, Remove a to-do item, Remove a task from the list]
    after: Add a to-do
    steps:
      - click: [{ text: Delete, beside: item }, { text: Remove, beside: item }, { shows: item }]
        or: [{ long-press: { shows: item } }, { swipe: left, on: { shows: item } }, { swipe: right, on: { shows: item } }]
      - { click: [{ text: Delete, beside: item }, Delete, Remove], optional: true }
      - { click: [Delete, 'Yes', OK], optional: true }
      - absent: { shows: item }

  - summary: Complete a to-do
    also: [Complete a task, Complete a todo, Mark a task as done, Mark a task as completed, Mark a task done]
    after: Add a to-do
    steps:
      - click:
          - { class: android.widget.CheckBox, id: toggle done, beside: item }
          - { text: Complete, beside: item }
          - { text: Mark as done }
        checked: true

  - summary: Edit a to-do
    also: [Edit a task, Edit a todo]
    after: Add a to-do
    steps:
      - { click: [{ text: Edit, beside: item }, { shows: item }], or: { long-press: { shows: item } } }
      - { click: [Edit, Rename], optional: true }
      - { edit: [Title, Task, Edit, Name], as: renamed }
      - { click: [Save, Done, OK], or: { press: enter } }
      - present: { shows: renamed }
      - absent: { shows: item }

  - summary: Clear the completed to-dos
    also: [Clear completed, Clear the completed tasks, Remove the completed tasks]
    steps:
      - click: [Clear completed, Delete completed tasks, Remove done]
      - { click: [Delete, 'Yes', OK], optional: true }

  - summary: Add a task list
    also: [Add a list, Add a project]
    steps:
      - { click: ['New {thing}', New list, Add list, Create list], optional: true }
      - { edit: ['{thing} name', List name, Name, Title], as: list }
      - { click: [Save, Create, Done, OK], or: { press: enter } }
      - present: { shows: list }
