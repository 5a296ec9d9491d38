# Maps and travel.
version: 1
origin: model-written
functions:
  - summary: Search for a place
    also: [Search for an address, Search for a location]
    steps:
      - { click: [Search here, Search], optional: true }
      - edit: [Search here, Where to, Search, Place]
      - { press: enter, or: { click: { id: suggestion, nth: 1 } } }

  - summary: Get directions
    also: [Find a route, Get a route]
    steps:
      - { click: [Directions, Route], optional: true }
      - { edit: [From, Starting point], optional: true }
      - edit: [To, Destination, Where to]
      - { click: [Go, Find route, Search], or: { press: enter } }

  - summary: Show my location
    also: [Show the current location]
    steps:
      - click: [My location, Current location, Locate me]

  - summary: Save a place
    also: [Favorite a place, Add a place to the favorites]
    after: Search for a place
    steps:
      - click: [Save, Add to favorites, Bookmark]
      - { click: [Done, OK], optional: true }

  - summary: Change the map type
    also: [Change the map layer, Switch to satellite view]
    steps:
      - click: [Layers, Map type]
      - click: [Satellite, Terrain]

  - summary: Search for a flight
    also: [Search for flights, Search for a train, Search for a trip]
    steps:
      - { click: ['{thing}', Book], optional: true }
      - edit: [From, Origin, Departure]
      - edit: [To, Destination, Arrival]
      - click: ['Search {thing}', Search, Find]
