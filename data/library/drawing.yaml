# Drawing and painting.
version: 1
origin: model-written
functions:
  - summary: Add a drawing
    also: [Start a new drawing, Add a canvas, Add a sketch]
    steps:
      - click: [New drawing, New canvas, New, Create]
      - { click: [Create, OK], optional: true }

  - summary: Draw a line
    also: [Draw, Draw a stroke]
    steps:
      - { click: [Brush, Pen, Pencil], optional: true }
      - swipe: right

  - summary: Change the brush color
    also: [Change the color, Choose a color]
    steps:
      - click: [Color, Palette, Color picker]
      - click: { id: color swatch, nth: 2 }
      - { click: [OK, Done], optional: true }

  - summary: Undo a stroke
    also: [Undo]
    steps:
      - click: Undo

  - summary: Clear the canvas
    also: [Erase the drawing]
    steps:
      - click: [Clear, Clear canvas, Erase all]
      - { click: [Clear, 'Yes', OK], optional: true }

  - summary: Save a drawing
    also: [Export a drawing, Save the picture]
    steps:
      - click: [Save, Export]
      - { edit: [File name, Name], optional: true }
      - { click: [Save, OK], optional: true }
