# Ways to word a goal, each with a plainer way that says the same. They are applied in order.
# A key is a regular expression that ignores case. In it, {quote} is a quoted text, and {NAME} a list of goals.yaml.
version: 1

# For one sentence, before it is split into clauses. The requirements show what these give.
sentences:
  # Whatever the voice, these ask for something to be done.
  '^(?:steps|steps to reproduce|scenario|test|test case|negative test|goal): ': ''
  '^(?:\S+ ){1,2}(?:lifecycle|validation|flow|test|check|case|path): ': ''
  '^(?!{links} )([^:,]+ (?:>|->|→|›) [^:,]+): ': 'open $1, then '
  '^(an? .+) can be (?:created|added) and (?:then )?(?:deleted|removed)(?: again)?$': add $1, then delete it
  '^{requests} ': ''
  '^given (?:that )?I(?: am|[''’]m) (?:logged|signed) in(?: as (?:{articles} \S+|staff))?,? (?:when )?': 'sign in, then '
  '^given (?:that )?I(?: am|[''’]m) (?:logged|signed) in (as \S+?),? (?:when )?': 'sign in $1, then '
  '^given (?:that )?I(?: am|[''’]m) (?:on|in) (.+?),? when ': 'open $1, then '
  '^given (?:a fresh (?:app|install)|the default \S+),? when ': ''
  '^when (?=I )': ''
  '^as an? \S+,? I (?:want|need|would like) to ': ''
  '^(?:\S+ ){1,2}(?:needs?|wants?|would like) (?=an? )': 'add '
  '^an? (?:new )?(?:user|visitor|guest|reader|customer|member) (?=\w+s )': ''
  '^as an? (?:user|visitor|guest|tester) (?:who|that) [^,]+, ': ''
  '\b({modals}) then ': '$1 '
  '^((?:in|on|under|from) [^:,]+): ': '$1, '
  '^(?!new |add |create )((?:\S+ ){1,2}{namedHolders}): ': 'in the $1, '
  '^(the {wholes}) {modals} be (?:called|named) ': 'rename $1 to '
  '^(\w+ing .+?) {modals} (?:show|give|display) ({quote})$': $1, then check that $2 is shown
  '^(\w+ing .+?) shows that (.+)$': $1, then check that $2
  '^(?:in|under) ([^,]+? (?:>|->|→|›) \S+),? ': 'open $1, then '
  # What is not published is a draft.
  ',? (?:but |and )?(?:do not|don[''’]t) publish it(?: yet)?(?:, just (?:keep|leave|save) it as a draft)?': ' as a draft'
  '(?: as a draft)?,? (?:without publishing it|and (?:leave|keep|save) it (?:unpublished|as (?:a )?draft))': ' as a draft'

  '^as an? (?:new |ordinary |normal )?(?:user|visitor|guest|tester), (.+)$': $1
  '^as (?:an? |the )?(?:admin|administrator|moderator|owner|manager|member), (.+)$': sign in, then $1
  '^as (?!(?:usual|before|always|expected|above),)(\S+), (.+)$': sign in as $1, then $2
  '\b(it|he|she|there)[''’]s\b': $1 is
  '^expected(?: result:?| outcome:?|:) ': 'expect '
  '[,;]? expected(?: result:?| outcome:?|:) ': ', then expect '
  '^((?:verify|check|make sure|ensure|confirm) .+?) after (\w+ing .+)$': $2, then $1
  '^(.+?),? and (?:name|call|title) it ({quote})(.*)$': $1 called $2$3
  '(?<!\b(?:sign|log) ?(?:in|up)\b[^,;]*) \((?:as |with )?([^()]*(?:: |, |@)[^()]+)\)(?=$|,| {links} | then | - )': ' with $1'
  '^([^:]+): ((?:set|change|rename|enter|type|choose|pick|turn|sort|raise|lower|enable|disable|switch) .+)$': $1, then $2
  '^((?:in|on|under|from|for|at) (?:[^\s,]+ ){1,4}?)(?=(?:book|raise|lower|update|record|log|request|tick|untick|set|change|turn|add|create|choose|pick|select|enable|disable|delete|remove|rename|write|enter) (?:(?:{articles}|on|off|{quote}|{labels}) ?|.+ to ))': '$1, '
  ' , ': ', '
  '\b(?:on )?the day after tomorrow\b': in 2 days
  '(?<= (?:day|week|month)s? from) today\b': ' now'
  ' reading ({quote})': ' saying $1'
  ' (?:that|which) (?:says|reads) ({quote})(?=,? (?:and|with) )': ' with the text $1'
  '^(.*\b(?:open|go to|go into|navigate to) [^,]+?) (?:>|->|→|›) (.+?) (?:>|->|→|›) (.+)$': $1, then open $2, then open $3
  '^(.*\b(?:open|go to|go into|navigate to) [^,]+?) (?:>|->|→|›) (.+)$': $1, then open $2
  '^((?:add|create|make|delete|remove)) (?:two|three|four) (\w+?)s[,:]? (?:called |named |titled )?({quote}(?:, {quote})*,? and {quote}.*)$': $1 the $2 $3
  '^(add|create|make|delete|remove) (?:two|three|four) (\w+s)[,:] (.+)$': $1 the $2 $3
  '^(edit .+), (replac|chang)ing (.+)$': $1 and $2e $3
  '^with (.+), (the \S+) (?:should|must) be (\S+)$': calculate $2 with $1, then check that $2 is $3

  # Fillip changes nothing that it is not asked to.
  ',? (?:but |and )?(?:leav|keep)(?:e|ing)? (?:the|my|all) [^,]+ (?:as (?:it is|they are|is)|unchanged|alone|untouched)(?=$|,| and )': ''
  ',? (?:but|and) (?:keep|leave) the (?:current|existing|default) \S+$': ''
  ',? without (?:delet|remov|chang|touch|subscrib|renew|book|start|follow)ing(?: (?:it|them|(?:an?|its|the) \S+))?(?=$|,)': ''

  # A name is matched as a whole anyway, and no other act is made.
  ' \((?:not|do not|don[''’]t) [^()]+\)': ''

  ',? while (.+) (?:stays|remains) (.+)$': ', then check that $1 is $2'

  # A check looks for its own screen.
  '(?:, | and |, then )(?:go back|return) to the (?:list|overview|main screen|home screen)(?=,? (?:and )?(?:verify|check|confirm|make sure) )': ''

  # These expect a refusal.
  '^(?:verify|check|make sure|ensure|confirm) (?:that )?(an? .+) is (?:refused|rejected)$': $1 cannot be saved
  '^(?:verify|check|make sure|ensure|confirm) (?:that )?(an? .+) is not (saved|created|added)$': $1 cannot be $2
  '^(?:(?:verify|check|make sure|ensure|confirm) (?:that )?)?(\w+ing .+) (?:shows|gives|displays) an error(?: message)?$': $1 should fail
  '^(?:verify|check|make sure|ensure|confirm) (?:that )?(the .+ \S*\d\S*) is (?:refused|rejected|not accepted)(.*)$': changing $1$2 should fail
  '\b(an? \S+) cannot be ((?:named|called) .+)$': $1 $2 cannot be saved
  ' (?:a second time|again)(?= should fail$)': ''
  '^(?:verify|check|make sure|ensure|confirm) (?:that )?(an? .+) is (?:refused|rejected) when (\w+ing .+)$': $2 with $1 should fail

# For one clause. The requirement keeps the goal's own words.
clauses:
  '^I (?:want|need|would like) (?!to )(.+) (?:at|in) (.+)$': set $1 to $2
  '^((?:the|my) .+) (?:should|must) (show|list|contain|display|say|read) (.+)$': check that $1 $2s $3
  '^(.+) I (?:land on|end up on|arrive at|am taken to|am redirected to|am back on) (.+)$': $1 $2 is shown

  # These say nothing that Fillip would not see to anyway.
  ' (?:instead of|rather than|in place of) \S+$': ''
  ' (?:after saving|afterwards|any ?more|when (?:prompted|asked)|at once|for good)$': ''
  '(?<=\b(?:refused|rejected|reject it|refuse it)),? because .+$': ''
  '(?<=listed|shown) (?:with|among|alongside) the other(?:s| .+)$': ''
  ' with (?:any|some) (?:text|content|name|title|values?|details)$': ''
  '^((?:delete|remove|open|edit) .+) again$': $1
  ' (?:with|leaving) (?:the|its|my) (.+?) (?:left )?(?:blank|empty)$': ' without $1'

  '^((?:verify|check|make sure|ensure|confirm|expect) .*\b(?:is|are|was|does|should))n[''’]t\b': $1 not
  '^look for ((?:the|an?) .*(?:message|error|warning|confirmation))$': check that $1 is shown
  '^(?:check|verify|confirm) ((?:in|on|under) .+?) that (.+)$': check that $2 $1
  '^(?:check|verify) the new \S+ ((?:in|on|under) the .+)$': check that it is shown $1
  '^take (.+) off ((?:the|my) .+|it)$': remove $1 from $2
  '^((?:cancel|return|report|close|decline|reject) .+?),? because (.+)$': $1 with the reason set to $2
  '^check ((?:both|all|its|the) (?:values|details|fields))$': check that $1 are shown
  '^reopen ((?:the |my )?(?:{places}|.*{widgets}))$': open $1
  '^check it ((?:in|on|under) the .+)$': check that it is shown $1
  '^(.+) (?:shows|lists|has) (.+) next to (it|him|her)$': check that it is $2

  '^(?:verify|check|confirm|make sure) .+ (?:shows?|lists?) (it|him|her|{quote}) as (.+)$': check that $1 is $2

  # These change something, and make nothing.
  '^move (.+) (?:to|into) the (?:trash|bin|recycle bin)$': trash $1
  '^(?:turn|convert) (.+?)(?: back)? into (?:an? )?(.+)$': set $1 to $2
  '^(?:put|set|change|switch) (.+) back to (.+)$': set $1 to $2
  '^(?:show|display|list) (?:at most |up to |only )?(\d+) (.+)$': set the $2 to $1
  '^rename (?:the|my|our) ({wholes}) to ': 'set the $1 title to '
  '^make ((?:the|my) .+ (?:start|end|begin)s?) (?:on|at) (.+)$': set $1 to $2
  '^(tag|label) (it|them) (?!{links} )': '$1 $2 as '
  '^(?:reset|restore) (.+ to .+)$': change $1
  '^(?:edit|correct|fix) ({quote}) to ({quote})$': rename $1 to $2
  '^(?:edit|update|change|fix|correct) (.+?) so (?:that )?it (?:reads|says) (.+)$': change $1 to read $2
  '^(?:edit|update|change|fix|correct) (.+?) so (?:that )?(?:the|its|my) (.+?) (?:is|reads|says|becomes) (.+)$': edit $1 with $2 set to $3
  '^(?:edit|update|change) (.+?) so (?:that )?it \w+s to (.+)$': edit $1 with to set to $2
  '^turn (on|off) (.+) (?:for|of|on) (the (?:.+ {sorts}|{sorts} .+))$': set $2 of $3 to $1
  '^(deactivate|activate|disable|enable) (\S+)[''’]s account$': $1 the user $2
  '^(?:switch|change|set|put) (?:the|my) (?:app|application|site) (?:to|into|in) (.+ (?:theme|mode))$': switch to $1
  '^make ((?:the|my) .+) (?:bigger|larger)$': set $1 size to large
  '^make ((?:the|my) .+) smaller$': set $1 size to small
  '^make ((?:(?:the|my) {sorts} )?(?:{quote}|(?!(?:me|us|sure|{articles}) )\S+)) (?:the|my) (default|primary|main|active|current)\b.*$': mark $1 as $2
  '^make ((?!(?:me|us|sure|it|{articles}) ).+?)(?<! {links}) (my .+)$': set $2 to $1
  '^(?:record|log|enter|save) (my .+?) as (\d.*)$': set $1 to $2
  '^(?:show|display) (?!{articles} )(\w+s) in ({units}s?|{currencies})$': set $1 to $2
  '^dm ((?!{articles} |{links} ).+?):? ({quote})$': send a message to $1 saying $2
  '^make ((?:(?:the|my) {sorts} )?(?:{quote}|(?!(?:me|us|sure|{articles}) )\S+)) an? (\S+(?: \S+)?)$': mark $1 as $2
  '^(?:use|switch to|choose|pick) (.+) (?:instead of|in place of|rather than) .+$': choose $1
  '^(?:switch|change|set|put) (?:the|my) (?:app|application|interface|site) (?:to|into|in) (English|German|French|Spanish|Italian|Dutch|Polish|Portuguese|Russian|Turkish|Swedish|Japanese|Korean|Chinese|Arabic|Hindi)$': set the language to $1
  '^(?:choose|pick|select|use) (.+) as (the \S+ \S+ of .+)$': set $2 to $1
  '^(?:add|attach|apply) (?:the|a) (tag|label) ({quote}) to ((?:the|my) (?!list\b).+)$': $1 $3 with $2
  '^describe (.+) as ({quote})$': set the description of $1 to $2
  '^list only ': 'show only '
  '^(?:leave|keep) (.+) (on|off)$': turn $2 $1
  '^turn (.+) (?:up|down) (to .+)$': set $1 $2
  '^(?:increase|decrease) (.+ to \S+.*)$': change $1
  '^\w+ ((?:the|my) {labels}(?: of .+)?|{possessives} .+) to (?:read|say) (.+)$': change $1 to $2
  '^\w+ (it|{quote}|.*\b{sorts}\b.*) to (?:read|say) (.+)$': edit $1 with text set to $2
  '^(.+) to (?:read|say) ({quote})$': $1 to $2
  '^(sort .+) alphabetically$': $1 by name
  '^((?:check|tick|cross) .*\boff\b.*?) (?:for )?today$': $1
  '^(sort .+), (?:in )?(ascending|descending)(?: order)?$': $1 in $2 order

  # These make something.
  '^(?:add|create|write|make) (an?) published ': 'publish $1 '
  '^((?:add|create|make) .+) (?:that|which) (\w+s) no (\w+)': $1 with $2 $3 off
  '^((?:add|create|make) .+) (?:that|which|and) does(?: not|n[''’]t) (\w+ \w+)': $1 with $2 off
  '^(report|raise|file) ({quote})(?! as )': $1 an issue $2
  ' as (?:an? )?(?:child|sub-?\w+)(?: {sorts})? of ': ' under '
  '^set (?:up )?(an? (?:\S+ ){0,2}(?:alarm|reminder|timer) .+)$': add $1
  '^ask for ': 'request '
  '^(?:get|book) (?:me|us) (?=an? )': 'book '
  ' ({quote}) (?:on|in) the (\w+) and ({quote}) (?:on|in) the (\w+)$': ' $2 $1 and $4 $3'
  '^set up (an? (?!(?:new )?(?:profile|account)).+)$': add $1
  '^remind me to (.+?) (?:on )?((?:{dates})\b.*|at \d.*)$': add a reminder called $1, due $2
  '^(new|add an?|create an?) ((?:new )?{sorts}): (?!{labels}\b)([^,\d]+)(,.+)$': $1 $2 called $3$4
  '^(?:add|report|raise|file|register|enter|save) ({quote}|(?!{pronouns} )\S+(?: \S+)?) as (an? (?:new |second |another )?(?:e-?mail address|{sorts}))\b(.*)$': add $2 called $1$3
  '^(log|record|track) (\d[\d.,]* ?{units}s?) of (\w+)(.*)$': $1 a $3 of $2$4
  '^(.+) (?:that|which) (?:took|takes|lasts|lasted) (.+)$': $1 with duration $2
  '^(.+) (?:that|which) (?:repeats|recurs) (.+)$': $1 with repeat set to $2
  '^(.+) (?:that|which) (?:costs|cost) (.+)$': $1 with price $2
  '^(.+) (?:that|which) (start|end|expire)s (?:on |at )?(.+)$': $1 with $2 set to $3
  '^(?:log|record|enter|add) ([$€£]?\d[\d.,]*) as (?:an? )?(income|expense|payment|deposit)\b(.*)$': add an $2 of $1$3
  '^(log|record|enter) today[''’]s (.+) as (.+)$': $1 a $2 of $3
  '^(write down|jot down|note down) ({quote}) as (an? (?:new )?{sorts})$': add $3 $2
  '^(.+) saying ({quote}) ((?:on|to|in|under) .+)$': $1 $3 saying $2
  '^(send|write) ((?!{articles} )\S+) (an? (?:\w+ )?(?:message|note|e-?mail)) ({quote})$': $1 $3 to $2 saying $4
  '^(send|write) ((?!{articles} )\S+) (an? (?:\w+ )?(?:message|note|e-?mail|invitation|invite))\b(.*)$': $1 $3 to $2$4

  '^open the (?:\w+ (?:it finds|that is found|found)|result)$': open the first result
  '^use (the .+ (?:button|action|command))$': tap $1
  '^use the search(?: box| bar| field)? to (?:find|look for) ': 'search for '
  '^(?:view|show|open|see) the details (?:of|for) (.+)$': open $1
  '^((?:find|search for|look for|look up) .+?) (?:that|which) (?:mentions?|contains?) ({quote})$': $1 $2
