# What each feature adds to a candidate's score. They are set by reasoning, and not fitted.
version: 1

# Boxes first, since the button may need them.
obstacle:
  tick: 2
  exit: 1
  scroll: 0

form:
  # From top to bottom, whatever it takes.
  tasksAbove: -1
  entry: 0
  tick: 0
  scroll: 0
  submit: 0

  # In a list of choices or suggestions. Any option will do, unless a swipe may bring the wanted one.
  option: 1
  preset: 8
  wanted: 4
  knownCountry: 2
  startsAlike: 2
  seeksOption: 2
  blind: 0
  closesList: 0

  # Once a form is over, or with none in hand.
  signsUp: 1
  begins: -1
  formsBefore: -1

# Which field's value to change, when the app has refused a form and named no field.
suspect:
  # How many ways there are to write a value of its kind.
  oneForm: 0
  someForms: 0.6
  number: 0.8
  manyForms: 1
  doubt: 1.5
  faults: -0.7
  kept: -1.5

# Which field a rule is about, when several break it and the message names none.
culprit:
  range: 3
  passwordRule: 2
  username: 0.5
  doubt: 1
  doubtOfNamedKind: 2
  faults: -0.2

# Giving up scores 0.
goal:
  namedOption: 20
  consent: 19
  usage: 18
  login: 16

  # A widget that makes a step.
  step: 10
  match: 1
  sure: 3
  stepsBefore: -0.75
  optional: 0
  stepNamedByGoal: 0
  withoutValue: -2
  held: 0

  noStepLeft: 5

  # The search for a step that is not on the screen.
  formInTheWay: 4
  itemBelow: 3
  scroll: 1.5
  entryPoint: 1
  promise: 1
  likeStep: 0
  usual: 0
  likeGoal: 0
  namedByGoal: 0
  clearerThanStep: 13
  notice: 0.9
  back: 0.5

  # Only a model or a person takes these.
  unlikely: -100
  skipsStep: 0
  saidDone: 0

# A plain button that is in sight and untried scores 0. A score is about the logarithm of the screens and forms that a
# try gains for each action.
explore:
  # What the control is.
  form: 0
  search: -0.2
  noButton: -1
  function: 0.3
  opensMenu: 1
  menuEntry: 0.4
  unnamed: -0.3
  wordy: -0.4
  current: -1
  inBar: 0.3
  inList: 0.2
  inFooter: -0.7
  noLink: -0.3
  dropdown: 0.3
  scroll: -0.6

  # What is known of it.
  distance: -0.3
  # At its place, since one last led to a new place. Filters and sort orders have no end of new captions.
  triesInVain: -0.15
  neighboursLedOn: 0.3
  neighboursInVain: -0.7

  # Rules of order, which are not fitted.
  # "Forgot password?" is gone once Fillip has signed in, so such links come before the forms that they lead to.
  accountLink: 4
  # The user's account may be there to be used, so making another comes second.
  signsIn: 2.5
  signsUp: 1.5
  # The form that another has led to.
  nextStep: 2
  skips: 1
  longTap: -1.2
  wayOut: -1.5
  rowsInVain: -0.5
  goesBackOut: -6
  triedElsewhere: -2
  triedInEarlierRun: -5
  # Where no known way leads to an untried control.
  back: -100
  restart: -200

  # Only for `candidates`, which also has what the explorer leaves alone or has tried.
  anotherRow: -0.3
  tick: -0.5
  wait: 1
  undoes: -7.5
  timesTried: -5
