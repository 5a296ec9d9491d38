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

# An entry that says that it is a test, or is a script's marker. Testers often type the next one into the same field.
trial:
  - '(?:test|teste|prueba|тест)(?!i|am).*'
  - '.*(?:测试|測試|テスト|테스트).*'
  - '[a-z]+(?:_[a-z]+){2,}'

# Rows of a list of suggestions that are not suggestions.
listFurniture:
  - '.*\b(?:search(?:es|ing)?|history|results?|suggest\w*|loading)\b.*'
  - '(?:recent(?:ly)?|popular|trending)\b.*|(?:clear|see|show|view|load) (?:all|more|\d+)\b.*|clear|more|all'
  - 'top (?:picks|stories|rated)|no (?:match|item)\w*.*|(?:add|create|use) (?:a|new|my|current)\b.*'
  - '(?:my |your )?current location|near me|nearby|.*\byou (?:copied|may like)'
  - 'ad|sale|sponsored|filters?|sort|cart|home|articles|images|videos|news|(?:browse|go to)\b.*'
  - '.*\(\d+\)|[^\p{L}]*|\p{Sc}.*|.* .* .* .*[.!]|.*\brelated to\b.*'
  - 'today|yesterday|this (?:week|month)|earlier|older|favou?rites|saved'
  # In other languages: recent, history, popular, suggestions, results, more, clear, and the user's own location.
  - '.*(?:最近|近期|历史|歷史|热门|熱門|热搜|推荐|推薦|猜你|搜索|搜尋|结果|更多|清除|清空|[你您我]的位置|当前位置).*'
  - '.*(?:履歴|人気|おすすめ|検索|もっと見る|現在地|최근|인기|추천|검색|더보기|현재 위치).*'
  - '(?:r[eé]c[ie]+nte?s?|recenti|zuletzt|letzte|verlauf|histori(?:al|que)|histórico|cronologia|terbaru|terakhir|riwayat)(?!\p{L}).*'
  - '(?:popul[aä]\p{L}*|populer|beliebte?|tend[eêa]nc\p{L}+|su[g]+e(?:st|r)\p{L}+|vorschläge|r[eé]sulta\p{L}+|ergebnisse)(?!\p{L}).*'
  - '(?:ver|voir|mostrar|afficher|lihat) (?:más|mais|plus|tod[oa]s?|tudo|tout|semua).*|.* anzeigen|.*(?:ubicación|localização|standort|lokasi anda).*'
  - '.*(?:недавн|истори[яю]|популярн|результат|очистить|показать|местоположени|geçmiş|son arama|gần đây|lịch sử|الأخيرة|المزيد|موقعك).*'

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

# The choice of a drop-down that filters a list, while it hides nothing.
everything:
  - '(?:all|any|alle|tod[oa]s|tous|toutes|tutti|semua|tümü|все|tất cả|الكل)(?: .*)?|(?:全部|所有|不限|すべて|전체).*'

# A text with a street address in it.
street:
  - '.*\b\d{1,6},? (?:[\p{L}\d.]+ ){1,3}(?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|terrace|pkwy|hwy)\b.*'

# The button of a field that adds to the list under it.
adds:
  - '(?:add|save|create|send|post|\+).*'

# A field that may ask for a person's name or a thing's.
name:
  - '(?:your |enter )*name\W*'
