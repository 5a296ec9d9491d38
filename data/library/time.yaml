# Clocks, timers and calendars.
version: 1
origin: model-written
functions:
  - summary: Add an alarm
    also: [Set an alarm]
    steps:
      - { click: Alarm, optional: true }
      - click: [Add alarm, New alarm, Add]
      - { edit: [Time, Hour], optional: true }
      - click: [OK, Save, Done]

  - summary: Remove an alarm
    after: Add an alarm
    steps:
      - { click: { id: alarm, nth: last }, or: { long-press: { id: alarm, nth: last } }, optional: true }
      - { click: [Delete, Remove], or: { swipe: left, on: { id: alarm, nth: last } } }
      - { click: [Delete, 'Yes', OK], optional: true }

  - summary: Start a timer
    also: [Set a timer, Start a countdown]
    steps:
      - { click: Timer, optional: true }
      - { edit: [Minutes, Duration], or: { click: '5' }, optional: true }
      - click: [Start, Play]

  - summary: Start the stopwatch
    steps:
      - { click: Stopwatch, optional: true }
      - click: [Start, Play]
      - { present: [Pause, Stop, Lap], optional: true }

  - summary: Add a world clock
    also: [Add a time zone]
    steps:
      - { click: [World clock, Clock], optional: true }
      - click: [Add city, Add time zone, Add]
      - { edit: [Search for a city, Search], optional: true }
      - click: { id: city, nth: 1 }

  - summary: Add an event
    also: [Add an appointment, Add a meeting, Add an event to the calendar, Add a reminder]
    steps:
      - { click: ['New {thing}', New event, Create, Add], optional: true }
      - { edit: [Title, Event name], as: event }
      - click: [Save, Done]
      - { present: { shows: event }, optional: true }

  - summary: Remove an event
    also: [Remove an appointment, Cancel a meeting, Remove an event from the calendar, Remove a reminder]
    after: Add an event
    steps:
      - { click: { shows: event }, or: { long-press: { shows: event } } }
      - click: [Delete, Remove]
      - { click: [Delete, 'Yes', OK], optional: true }
      - absent: { shows: event }
