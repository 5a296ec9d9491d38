# News and feed readers.
version: 1
origin: model-written
functions:
  - summary: Open an article
    also: [Read a story, Read the news]
    steps:
      - click: { id: article headline, nth: 1 }

  - summary: Save an article
    also: [Bookmark an article, Save a story, Add an article to the reading list]
    steps:
      - { click: { id: article headline, nth: 1 }, optional: true }
      - click: [Save, Bookmark, Read later]

  - summary: Open the saved articles
    also: [Open the reading list, Open the saved stories]
    steps:
      - click: [Saved, Bookmarks, Reading list]

  - summary: Share an article
    also: [Share a story]
    steps:
      - { click: { id: article headline, nth: 1 }, optional: true }
      - click: Share

  - summary: Change the text size
    also: [Increase the text size, Change the font size]
    steps:
      - { click: Settings, optional: true }
      - click: [Text size, Font size]
      - click: [Large, Larger, Increase]

  - summary: Follow a topic
    also: [Subscribe to a topic, Follow a section]
    steps:
      - { click: [Topics, Sections, Discover], optional: true }
      - { click: { id: topic, nth: 1 }, optional: true }
      - click: [Follow, Subscribe]

  - summary: Add a feed
    also: [Add a subscription]
    steps:
      - click: [Add feed, Add subscription, Add]
      - edit: [Feed URL, URL, Address]
      - { click: [Add, Subscribe, Save], or: { press: enter } }
