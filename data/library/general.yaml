# What any app may have. {thing} is the goal's own noun.
version: 1
origin: model-written
functions:
  - summary: Sign up
    also: [Create an account, Open an account, Register an account, Register a user]
    steps:
      - { click: [Sign up, Register, Create account, Join], optional: true }
      - edit: [Email, Username, Phone number]
      - { edit: Password, optional: true }
      - click: [Sign up, Register, Create account, Continue, Submit]

  - summary: Sign in
    steps:
      - { click: [Sign in, Log in, I already have an account], optional: true }
      - edit: [Email, Username, Account, Phone number]
      - edit: Password
      - { click: [Sign in, Log in, Continue, Submit], or: { press: enter } }

  - summary: Sign out
    steps:
      - { click: [Account, Profile], optional: true }
      - click: [Sign out, Log out]
      - { click: [Sign out, 'Yes', OK], optional: true }

  - summary: Reset the password
    also: [Request a password reset, Reset a forgotten password]
    steps:
      - { click: [Sign in, Log in], optional: true }
      - click: [Forgot password, Reset password, Lost your password, Set a new password]
      - edit: [Email, Username]
      - click: [Reset password, Send, Submit, Continue]

  - summary: Change the password
    steps:
      - { click: [Account, Profile, Settings], optional: true }
      - { click: [Change password, Password, Security], optional: true }
      - { edit: [Current password, Old password], optional: true }
      - edit: [New password, Password]
      - click: [Change password, Save, Update, Submit]

  - summary: Search
    also: ['Search for a {thing}', Run a search]
    steps:
      - { click: [Search, Find], optional: true }
      - { edit: [Search, 'Search {thing}', Query, Keyword], as: query }
      - { press: enter, or: { click: [Search, Go] } }
      - { present: { shows: query }, optional: true }

  - summary: Open the settings
    also: [Open the preferences]
    steps:
      - click: [Settings, Preferences, Options]

  - summary: Change a setting
    also: [Change the settings, Change a preference]
    steps:
      - click: [Settings, Preferences, Options]
      - click: [{ class: android.widget.Switch, id: switch }, { class: android.widget.CheckBox, id: checkbox }]
      - { click: [Save, Apply], optional: true }

  - summary: Turn on the dark theme
    also: [Turn on dark mode, Turn on night mode, Switch to dark mode, Use the dark theme]
    steps:
      - { click: [Settings, Preferences], optional: true }
      - { click: [Appearance, Display], optional: true }
      - { click: ['{thing}', Dark theme, Dark mode, Night mode, Dark], checked: true }
      - { click: [Save, Apply, OK], optional: true }

  - summary: Open the profile
    also: [Open my account]
    steps:
      - click: ['{thing}', Profile, Account, Me]

  - summary: Edit the profile
    also: [Edit my account, Edit my personal details, Change the profile name, Change the display name]
    steps:
      - { click: [Profile, Account, Me], optional: true }
      - { click: [Edit profile, Update profile, Edit], optional: true }
      - edit: [Name, Display name, Full name, First name]
      - click: [Save, Update profile, Done]

  - summary: Add a {thing}
    steps:
      - { click: '{thing}', optional: true }
      - { click: ['Add {thing}', 'New {thing}', Add, New, Create], optional: true }
      - { edit: ['{thing} name', '{thing}', Name, Title], as: item }
      - { click: [Save, 'Add {thing}', Add, Create, Done, Submit, OK], or: { press: enter } }
      - { present: { shows: item }, optional: true }

  - summary: Edit a {thing}
    after: Add a {thing}
    steps:
      - { click: [{ text: Edit, beside: item }, { shows: item }], or: { long-press: { shows: item } } }
      - { click: [Edit, Rename], optional: true }
      - { edit: ['{thing} name', Name, Title], as: renamed }
      - { click: [Save, Update, Done, OK], or: { press: enter } }
      - present: { shows: renamed }
      - absent: { shows: item }

  - summary: Remove a {thing}
    after: Add a {thing}
    steps:
      - click: [{ text: Delete, beside: item }, { text: Remove, beside: item }, { shows: item }]
        or: [{ long-press: { shows: item } }, { swipe: left, on: { shows: item } }]
      - { click: [{ text: Delete, beside: item }, Delete, Remove], optional: true }
      - { click: [Delete, 'Yes', OK, Confirm], optional: true }
      - absent: { shows: item }

  - summary: Add a user
    also: [Add a member, Invite a user]
    steps:
      - { click: [Users, Members, People], optional: true }
      - { click: ['Add {thing}', Add user, New user, Invite, Add], optional: true }
      - { edit: [Username, Name, Email], as: user }
      - click: [Add user, Save, Create, Add, Invite]
      - { present: { shows: user }, optional: true }

  - summary: Add a comment
    also: [Comment, Comment on a post, Add a comment to a post, Leave a reply]
    steps:
      - { click: { id: post title, nth: 1 }, optional: true }
      - { click: [Add comment, Comments, Reply], optional: true }
      - { edit: [Comment, Write a comment, Reply, Message], as: comment }
      - click: [Post comment, Post, Send, Submit]
      - { present: { shows: comment }, optional: true }

  - summary: Send feedback
    also: [Contact support, Contact us, Report a problem, Leave feedback]
    steps:
      - { click: [Help, Support], optional: true }
      - click: [Send feedback, Contact us, Report a problem]
      - edit: [Message, Feedback, Description]
      - click: [Send, Submit]

  - summary: Open the help
    also: [Get help, Read the FAQ]
    steps:
      - click: ['{thing}', Help, Support, FAQ]

  - summary: Open the about page
    also: [Open the app version, Check the version]
    steps:
      - { click: Settings, optional: true }
      - click: [About, About this app, Version]
