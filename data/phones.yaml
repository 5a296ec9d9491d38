version: 1

# `#` is any digit.

# Ranges that a regulator has set aside for fiction. They pass a check of the numbering plan, and nobody gets one.
reserved:
  - '+1###55501##'
  - '+3319900####'
  - '+3363998####'
  - '+442079460###'
  - '+447700900###'
  - '+4917139200##'
  - '+493023125###'
  - '+61491570156'
  - '+61491570157'
  - '+6125550####'

# For an app whose dialling code is unknown. No country's plan has these digits, with or without the plus.
# Every number of 7 to 10 digits that was tried is in some plan, unless it starts with 00.
anywhere:
  - '0000000###'
  - '+493023125###'
  - '20000######'
  - '10000######'
  - '90300######'
  - '00000000###'
  - '00000###'

# What an app calls a country, besides the name that Unicode gives it in the screen's language. Letter case counts.
countries:
  AU: Australian
  CA: Canadian
  DE: German, deutsche, deutschen
  FR: French, français
  GB: UK, U.K., British
  IN: Indian
  US: US, U.S., USA
