# Tasks are added by Enter alone, or in a dialog that has a date picker and reports errors only as an attribute.
version: 1
package: com.example.todo
name: Ticked
screens:
  tasks:
    title: My tasks
    errors: silent
    next: { add: { to: tasks, text: '{quick_add}' } }
    widgets:
      - { type: field, id: quick_add, label: Add a task, enter: submit, rules: [{ required: true }] }
      - { type: button, id: new_task, text: New task, go: new-task }
      - { type: button, id: open_settings, text: Settings, go: settings }
      - type: list
        id: task_list
        from: tasks
        remove: Delete task
        empty: Nothing to do. Enjoy your day.
        open: { go: task }

  new-task:
    window: dialog
    title: New task
    errors: attribute
    widgets:
      - type: field
        id: task_title
        label: Title
        maxLength: 60
        rules: [{ required: true, message: Title cannot be empty }]
      - { type: field, id: notes, label: Notes, inputType: multiline }
      - type: date
        id: due_date
        label: Due date
        format: MMM D, YYYY
        rules: [{ date: { format: 'MMM D, YYYY', from: 0 }, message: The due date cannot be in the past }]
      - { type: button, id: 'android:id/button2', text: Cancel, back: true }
      - type: button
        id: 'android:id/button1'
        text: Save
        submit: true
        add: { to: tasks, text: '{task_title}' }
        back: true

  task:
    title: Task
    widgets:
      - { type: text, id: task_title, text: '{item}' }
      - { type: radio, id: priority, label: Priority, options: [Low, Normal, High], value: Normal }
      - { type: switch, id: remind, label: Remind me }
      - type: field
        id: reminder_time
        when: remind
        label: Reminder time
        inputType: time
        rules: [{ required: true, date: { format: 'HH:mm' }, message: 'Use the format HH:mm' }]
      - { type: button, id: save, text: Save, submit: true, toast: Saved, back: true }

  settings:
    title: Settings
    widgets:
      - { type: switch, id: dark_theme, label: Dark theme }
      - { type: dropdown, id: sort_order, label: Sort by, options: [Date added, Due date, Priority], value: Date added }
      - { type: button, id: sync, text: Sync now, anr: Input dispatching timed out (waited 5001ms for MotionEvent) }
      - { type: button, id: delete_all, text: Delete all tasks, clear: tasks, back: true }
