# Web browsers.
version: 1
origin: model-written
functions:
  - summary: Open a website
    also: [Open a URL, Open a web page, Open a web address]
    steps:
      - { click: [Search or type web address, Address bar], optional: true }
      - { edit: [URL, Search or type web address, Address], value: example.com }
      - { press: enter, or: { click: Go } }

  - summary: Go back to the previous page
    steps:
      - { press: back, or: { click: [Back, Previous page] } }

  - summary: Open a new tab
    also: [Add a tab]
    steps:
      - { click: [Tabs, Switch tabs], optional: true }
      - click: [New tab, Add tab]

  - summary: Close a tab
    after: Open a new tab
    steps:
      - { click: [Tabs, Switch tabs], optional: true }
      - { click: [Close tab, Close], or: { swipe: left, on: { id: tab, nth: last } } }

  - summary: Bookmark a page
    also: [Add a bookmark, Add a page to the bookmarks]
    steps:
      - click: [Add bookmark, New bookmark, Bookmark this page, Add to favorites]
      - { edit: [Title, Name], optional: true }
      - { click: [Save, Add, OK], optional: true }

  - summary: Clear the browsing history
    also: [Clear the history, Delete the history, Clear the browsing data]
    steps:
      - { click: [History, Settings, Privacy], optional: true }
      - click: [Clear history, Clear browsing data, Delete all]
      - { click: [Clear, Delete, OK], optional: true }

  - summary: Reload the page
    also: [Reload]
    steps:
      - { click: [Reload, Refresh], or: { swipe: down } }
