# Fitness and scores.
version: 1
origin: model-written
functions:
  - summary: Start a workout
    also: [Start a run, Start an exercise, Track a run]
    steps:
      - { click: [Workouts, Training, Record], optional: true }
      - { click: { id: workout, nth: 1 }, optional: true }
      - click: ['Start {thing}', Start, Go, Begin]

  - summary: Finish a workout
    also: [Stop a workout, Stop a run]
    after: Start a workout
    steps:
      - { click: Pause, optional: true }
      - click: [Finish, Stop, End workout]
      - { click: [Save, 'Yes', Done], optional: true }

  - summary: Log a workout
    also: [Log an exercise, Log an activity]
    steps:
      - click: ['Add {thing}', Add workout, Log activity, Add]
      - edit: [Duration, Distance, Repetitions, Name]
      - click: [Save, Done]

  - summary: Log my weight
    steps:
      - { click: [Add weight, Weight, Add], optional: true }
      - edit: Weight
      - click: [Save, Done, OK]

  - summary: Set a daily goal
    also: [Set a step goal, Set a goal]
    steps:
      - { click: [Goals, Profile, Settings], optional: true }
      - { click: [Step goal, Daily goal], optional: true }
      - edit: [Goal, Steps, Target]
      - click: [Save, Done, OK]

  - summary: Follow a team
    also: [Favorite a team]
    steps:
      - { click: [Teams, Favorites], optional: true }
      - { click: { id: team, nth: 1 }, optional: true }
      - click: [Follow, Favorite]
