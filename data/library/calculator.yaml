# Calculators and converters. A sum that the goal spells out is keyed in as it stands.
version: 1
origin: model-written
functions:
  - summary: Calculate a sum
    also: [Add two numbers]
    steps:
      - click: '2'
      - click: [+, plus]
      - click: '3'
      - click: [=, equals]
      - present: '5'

  - summary: Clear the display
    also: [Clear the calculation]
    steps:
      - { click: [C, AC, Clear], or: { long-press: Delete } }

  - summary: Calculate a tip
    steps:
      - edit: [Bill amount, Bill, Amount]
      - { edit: [Tip percent, Tip], optional: true }
      - { click: Calculate, optional: true }

  - summary: Split a bill
    steps:
      - edit: [Bill amount, Bill, Amount]
      - { edit: [Number of people, Split], or: { click: [Add person, +] } }
      - { click: [Calculate, Split], optional: true }

  - summary: Convert a unit
    also: [Convert a currency, Convert an amount]
    steps:
      - { click: [Converter, Convert], optional: true }
      - edit: [Amount, Value, From]
      - { click: [Convert, Calculate], optional: true }
