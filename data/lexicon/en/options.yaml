# How the options of a list, and a goal's words for them, may differ and still be the same. Model-written.
version: 1

# Each line has ways to write one thing. Plurals need not be listed.
same:
  - second, sec
  - minute, min
  - hour, hr, hrs, h
  - week, wk, wks
  - month, mo
  - year, yr, yrs
  - kilometre, kilometer, km
  - metre, meter
  - centimetre, centimeter, cm
  - mile, mi
  - kilogram, kilo, kg
  - gram, g
  - pound, lb, lbs
  - litre, liter
  - millilitre, milliliter, ml
  - milligram, mg
  - text message, sms
  - e-mail, email
  - daily, every day, each day, once a day
  - weekly, every week, each week, once a week
  - monthly, every month, each month, once a month
  - yearly, annually, annual, every year, once a year
  - grey, gray
  - monday, mon
  - tuesday, tue
  - wednesday, wed
  - thursday, thu, thur
  - friday, fri
  - saturday, sat
  - sunday, sun
# A goal may have these around an option, and mean no other.
around: a, an, the, my, only, just, every, after, before, ahead, early, beforehand, advance, in, of, at, on, by, via, as, for, option, mode, units, expiring, ending
# An option with one of these is the opposite of its other words.
denials: non, anti
