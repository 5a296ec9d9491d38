# Regular expressions, each tried on a whole text in any case.

# What explorers and impatient testers type.
filler:
  - '(?:hello|hi)[\W_]*(?:world)?\W*'
  - '(?:test\W*)+|\S*(?:_test|test_)\S*'
  - '[ㄱ-ㅣ]+'
  - 'dummy[ _].*'
  - '(?:test|testing|asdf?\w*|qwer\w*|abc|xyz|foo|bar|text|input|sample)[ \d]*'
  - '(\p{L})\1+'
  - '[bcdfghj-np-tv-xz]{5,}'
  - '[\p{P}\p{S}\s]+'

# Rows of a list of suggestions that are not suggestions.
listFurniture:
  - '.*\b(?:search(?:es|ing)?|history|results?|suggest\w*|loading)\b.*'
  - '(?:recent(?:ly)?|popular|trending)\b.*|(?:clear|see|show|view|load) (?:all|more|\d+)\b.*|clear|more|all'
  - 'top (?:picks|stories|rated)|no (?:match|item)\w*.*|(?:add|create|use) (?:a|new|my|current)\b.*'
  - '(?:my |your )?current location|near me|nearby|.*\byou (?:copied|may like)'
  - 'ad|sale|sponsored|filters?|sort|cart|home|articles|images|videos|news|(?:browse|go to)\b.*'
  - '.*\(\d+\)|[^\p{L}]*|\p{Sc}.*|.* .* .* .*[.!]|.*\brelated to\b.*'

# A search, or an app, whose suggestions are people.
searchForPeople:
  - '.*\b(?:contacts?|friends?|people|persons?|users?|members?|recipients?|dialer|phone ?book)\b.*'
  - 'to:?'

# What a number field shows until it is filled in.
zero:
  - '[^\d]{0,4}00?(?:[.,]0+)?[^\d]{0,4}'

# The name of a box in which an app shows what it has worked out.
output:
  - '.*\b(?:results?|output|display|converted|formula|per person|grand total)\b.*|(?:sub)?total\W*'

# The name of a drop-down that changes what a page shows, and asks for nothing.
view:
  - '.*(?:sort|filter|order by|group by|action bar).*|.*\b(?:view|nav|navigation|tabs?)'

# A text with a street address in it.
street:
  - '.*\b\d{1,6},? (?:[\p{L}\d.]+ ){1,3}(?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|terrace|pkwy|hwy)\b.*'

# The button of a field that adds to the list under it.
adds:
  - '(?:add|save|create|send|post|\+).*'

# A field that may ask for a person's name or a thing's.
name:
  - '(?:your |enter )*name\W*'
