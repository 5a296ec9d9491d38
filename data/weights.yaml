# What each feature adds to a candidate's score. They are set by reasoning, and not fitted.
version: 1

# Boxes first, since the button may need them.
obstacle:
  tick: 2
  exit: 1
  scroll: 0

# A plain button that is in sight and untried scores 0.
explore:
  # What the control is.
  form: 0.6
  # "Forgot password?" is gone once Fillip has signed in, so such links come before the forms that they lead to.
  accountLink: 0.9
  # The user's account may be there to be used, so making another comes second.
  signsIn: -0.1
  signsUp: -0.55
  function: 0.3
  menuEntry: 0.25
  skips: 0.2
  unnamed: -0.05
  scroll: -0.15
  dropdown: 0.05
  longTap: -0.8
  wayOut: -0.9

  # What is known of it.
  distance: -0.1
  # At its place, since one last led to a new place. Filters and sort orders have no end of new captions.
  triesInVain: -0.12
  anotherRow: -0.05
  rowsInVain: -0.3
  goesBackOut: -1.5
  triedElsewhere: -1
  triedInEarlierRun: -2

  # Where no known way leads to an untried control.
  back: -100
  restart: -200

  # Only for `candidates`, which also has what the explorer leaves alone or has tried.
  tick: -0.5
  wait: 1
  undoes: -2.5
  timesTried: -2
