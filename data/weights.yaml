# What each feature adds to a candidate's score. Those that no comment calls fitted are set by reasoning.
version: 1

# Boxes first, since the button may need them.
obstacle:
  tick: 2
  exit: 1
  scroll: 0

form:
  # From top to bottom, whatever it takes.
  tasksAbove: -1

  # In a list of choices or suggestions. Any option will do, unless a swipe may bring the wanted one.
  option: 1
  preset: 8
  wanted: 4
  knownCountry: 2
  startsAlike: 2
  seeksOption: 2

  # Another form waits until all is done about the one that is over.
  begins: -1

# Which field's value to change, when the app has refused a form and named no field.
suspect:
  # How many ways there are to write a value of its kind.
  oneFormat: 0
  someFormats: 0.6
  number: 0.8
  manyFormats: 1
  doubt: 1.5
  faults: -0.7
  kept: -1.5

# Which field a rule is about, when several break it and the message names none.
culprit:
  range: 3
  passwordRule: 2
  doubt: 1
  faults: -0.2

goal:
  # Rules of order, which no recording can judge. What the task itself says to do comes before any search.
  confirms: 60
  peeks: 55
  enters: 50
  acts: 45
  usage: 40
  login: 30
  formInTheWay: 20
  sure: 20
  givesUp: -10
  # The first step of a logic with a sure match comes first, and with none the first with any.
  outOfTurn: -8
  # Only a model or a person takes these.
  unlikely: -100
  saidDone: 0
  # These set the scale. A promise is the best score that a known way leads to.
  match: 1
  entryPoint: 1
  promise: 1
  timesTried: -0.1
  back: 0
  looksAgain: 3
  scroll: 1.6
  ownSearch: 2.2
  # What a control is to the task.
  item: 4
  mentioned: 2
  inRow: 0.8
  holdsItem: 2
  swipesItem: 0.4
  offers: 3
  signsIn: 2.2
  asInTest: 3
  reopens: 4
  keepsRecords: 2
  hasNoRecords: -1.5
  userMenu: 0.6
  skips: 0.5
  listName: 0.9
  unfolded: 0.8
  inMenu: 0.8
  inSettings: 0.8
  carried: 0.9
  inBar: 0.5
  usualSection: 1.2
  closesNotice: 4
  # Each swipe towards a control brings others in, and would start a way to one of those.
  approached: 1.5
  inPlace: 1.2
  # A recording has no dead ends, and so overrates a faint likeness.
  likeStep: 1.5
  likeGoal: 1.5
  # What speaks against it.
  depth: -0.2
  sameNameTried: -0.5
  arranges: -0.7
  stayed: -0.15
  leavesItem: -1
  content: -0.5
  likeRowTried: -0.4
  inForm: -1
  noLink: -1
  aside: -1
  current: -0.7
  wordy: -0.4
  offScreen: -0.1
  behindMenu: -1.5
  inFooter: -0.5

  # Fitted by `npm run bench -- weights --data DIR`. A step of a logic, and what speaks for a control:
  step: 4.25
  namedByGoal: 3.18
  leadsThere: 2.75
  usualName: 1.03

# A plain button that is in sight and untried scores 0.
explore:
  # Fitted by `npm run bench -- weights --tries FILE`. A score is about the logarithm of a try's gain for each action.
  form: 0.52
  search: 0.67
  function: 0.61
  menuEntry: 0.31
  wordy: -0.32
  inBar: -0.24
  inList: 0.27
  noLink: -0.92
  dropdown: 0.38
  scroll: -0.83
  distance: -0.47
  neighboursLedOn: 0.29

  # The rest are set by reasoning.
  opensMenu: 1
  noButton: -1
  unnamed: -0.3
  current: -1
  inFooter: -0.7
  # A site has far more links than a run has steps, and few of them lead to a function.
  opensForm: 1.5
  aside: -2.5
  neighboursInVain: -0.7
  # At its place, since one last led to a new place. Filters and sort orders have no end of new captions.
  triesInVain: -0.15
  # "Forgot password?" is gone once Fillip has signed in, so such links come before the forms that they lead to.
  accountLink: 4
  # The user's account may be there to be used, so making another comes second.
  signsIn: 2.5
  signsUp: 1.5
  # The form that another has led to.
  nextStep: 2
  # A form on the screen that is up is filled in before anything leads away from it.
  formAtHand: 1.4
  # Where the effect of the last act should show. It comes before all else, unless that act has led to a new screen.
  looksForEffect: 10
  mayShowEffect: 0.5
  # A form that was refused may have needed the item that has just been added, which is not to be removed first.
  mayPassNow: 4
  # "Add to cart" is a function, and the cart is where its effect shows.
  collects: 0.6
  collection: 0
  acts: 0
  removes: 0
  pays: 0
  switch: -0.5
  choice: 0.5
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
