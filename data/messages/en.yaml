# The words in which English apps state a rule or refuse a value. docs/languages.md explains the notation.
version: 1
# Whether "must", "only" and "start with" stand before or after what they speak of.
verbs: before

numbers:
  0: zero
  1: one, a single
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve, a dozen
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety
  100: hundred
  1000: thousand
  1000000: million

# "_ phrase" follows its number. Any other comes before it.
terms:
  # Comparisons
  at-least: at least, atleast, minimum, min, minimal, no less than, no fewer than, no shorter than, no smaller than, no lower than, no earlier than, greater than or equal to, greater than or equal, greater or equal, more than or equal to, equal to or greater than, equal or greater than, at or above, on or after, at or after, after or equal to, equal to or after, equal to or later than, later than or equal to, longer than or equal to, starting at, starts at, earliest, lowest, smallest, _ or more, _ or greater, _ or higher, _ or above, _ or longer, _ or older, _ or over, _ or later, _ or larger, _ and above, _ and up, _ and over, _ onwards, _ upwards
  at-most: at most, maximum, max, maximal, up to, no more than, no longer than, no greater than, no larger than, no higher than, no later than, less than or equal to, less than or equal, less or equal, equal to or less than, equal or less than, at or below, on or before, at or before, before or equal to, equal to or before, earlier than or equal to, shorter than or equal to, limit, limited to, capped at, within, latest, highest, largest, _ or less, _ or fewer, _ or lower, _ or below, _ or shorter, _ or younger, _ or under, _ or earlier, _ or smaller, _ left, _ in stock, _ available
  more-than: more than, greater than, greater, larger than, bigger than, higher than, longer than, older than, later than, above, over, after, exceed*, beyond
  less-than: less than, fewer than, smaller than, lower than, shorter than, younger than, earlier than, prior to, precede*, below, under, before
  exactly: exactly, precisely, should be, wrong length
  between: between, range, from
  to: to, and, through, until
  multiple-of: multiple of, multiples of, divisible by, increment*, step of, steps of, step size, step, nearest
  nearest: nearest valid value, nearest valid values

  # What is counted
  characters: character, characters, char, chars, character s, length, long
  digit: digit, digits, digit s, number, numbers, numeral, numerals, numeric*, figures
  letter: letter, letters, alphabet*, alpha, non numeric, non digit
  upper: uppercase, upper case, upper, capital, capitals, capitalized, caps, uppercase letter*, upper case letter*, capital letter*
  lower: lowercase, lower case, lower, small letter*, lowercase letter*, lower case letter*
  mixed-case: mixed case, both cases
  alphanumeric: alphanumeric*, alpha numeric*
  symbol: symbol, symbols, special, special character*, special char, special chars, punctuation, non alphanumeric, non letter or digit
  space: space, spaces, whitespace*, white space*, blanks, blank space*
  ascii: ascii, latin, english
  non-ascii: non ascii, non latin, emoji*, accent*, diacritic*, umlaut*, unicode
  hyphen: hyphen*, dash, dashes
  underscore: underscore*
  dot: dot, dots, period, periods, full stop*
  at-sign: at sign, at symbol
  words: word, words
  decimals: decimal place*, decimal digit*, decimal point*, decimals, fractional digit*, digits after the decimal, digit after the decimal, dp
  years: year, years, years old, years of age
  months: month, months
  weeks: week, weeks
  days: day, days
  # A number of these says nothing of the value.
  other-unit: seconds, attempts, tries, times, errors, error, mb, kb, gb

  # The shape of the rule
  must: must, should, shall, need, needs, has to, have to, requires, please, make sure, ensure, may, can
  not: not, cannot, can t, cant, mustn t, shouldn t, don t, doesn t, isn t, aren t, won t, didn t, never, disallowed, forbidden, prohibited, illegal, remove, avoid, unsupported
  no: no, without, except, excluding, neither, nor
  only: only, just, solely, exclusively, entirely, consist of, consists of, purely, allowed characters, valid characters, consisting of, other than
  contain: contain*, include*, including, missing, add, use, allowed, permitted
  start: start with, starts with, starting with, begin with, begins with, beginning with, start, begin, prefix*, first character, leading
  end: end with, ends with, ending with, end in, ends in, ending in, suffix, last character, trailing, extension, domain
  one-of: one of, either, choose from, choices, options, allowed values, valid values, accepted values, possible values, expected
  example: e g, eg, ex, example, for example, for instance, such as, like, i e
  format: format*, form, pattern
  valid: valid, invalid, well formed, malformed, proper*, correct*, real, look like, looks like

  # Whole rules
  integer: integer*, whole number*, whole, int, no decimals
  positive: positive
  negative: negative
  even: even number, be even
  odd: odd number, be odd
  future: future, upcoming, in advance, from now, from today, ahead
  past: past, ago, already passed, has passed, expired
  today: today, now, current date
  tomorrow: tomorrow
  weekday: weekday*, business day*, working day*, weekend*, monday to friday
  adult: adult, adults, too young, underage, of legal age, old enough
  no-runs: consecutive, repeated, repeating, sequential, sequence*, in a row, identical characters
  full-name: first and last name, full name, first name and last name, first and last names

  # Complaints
  required: required, is mandatory, mandatory, be blank, be empty, is empty, is blank, left blank, left empty, be null, fill out, fill in, be filled, is missing, not be omitted, is needed, must be present, must be provided, must be set, compulsory, must not be empty
  blank: leave blank, leave empty, leave it blank, leave this field blank, leave this field empty, must be blank, must be empty, should be blank, should be empty
  too-short: too short, too few characters, lengthen, longer, not long enough
  too-long: too long, too many characters, shorten, shorter
  too-small: too small, too low, too few, too early, too soon, not enough
  too-large: too large, too big, too high, too many, too much, too late, too far, insufficient, not enough funds, not enough money, not enough stock
  taken: taken, already exist*, already in use, already used, already been used, already registered, already been registered, already associated, already have, already has, already a, already an, already linked, already assigned, already, in use, exists, unique, duplicate*, not available, isn t available, unavailable, reserved, try another, choose another, pick another, choose a different
  same: match, matches, matching, mismatch*, same as, the same, identical, equal, equal to, same value
  different: different, differ, differs, other than your, too similar, similar to, reuse*, used before, previously used, recently used
  weak: weak, too common, too simple, too easy, easy to guess, easily guessed, stronger, strength, commonly used, not secure, insecure, compromised, data leak, data breach, dictionary word, complexity
  unknown-account: incorrect, wrong, not found, no account, no user, no such, does not exist, doesn t exist, not registered, not recognized, not recognised, unknown, credentials, login failed, authentication failed, couldn t find, could not find, can t find, cannot find, not assigned, are not correct, is not correct
  error: error, errors, failed, failure, fail, oops, sorry, problem, went wrong, try again, unable, could not, couldn t, not allowed, not accepted, not permitted, not supported, rejected, denied, declined, bad, check your, check the, fix, please correct, not acceptable, unacceptable, out of range
  busy: loading, please wait, processing, signing in, logging in, submitting, saving, sending, verifying, one moment, just a moment
  success: success*, welcome, thank you, thanks, saved, created, added, updated, changed, sent, submitted, completed, confirmed, congratulations, signed in, logged in, inserted, registered, posted, published, placed, booked, scheduled, looks good, is available, is valid, all set, check your email, check your inbox
