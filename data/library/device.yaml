# The device's radios, camera and other hardware.
version: 1
origin: model-written
functions:
  - summary: Turn on Wi-Fi
    also: [Turn on wifi]
    steps:
      - { click: [Network and internet, Connections], optional: true }
      - { click: [Wi-Fi, Use Wi-Fi], checked: true }

  - summary: Pair a Bluetooth device
    also: [Pair a device, Connect a device]
    steps:
      - { click: [Connected devices, Bluetooth], optional: true }
      - click: [Pair new device, Add device, Scan]
      - click: { id: device, nth: 1 }
      - { click: [Pair, Connect], optional: true }

  - summary: Turn on the flashlight
    also: [Turn on the torch]
    steps:
      - { click: [Flashlight, Torch, Power], checked: true }

  - summary: Take a photo
    also: [Take a picture]
    steps:
      - { click: Photo, optional: true }
      - click: [Shutter, Take photo, Capture]

  - summary: Record a voice memo
    also: [Record audio, Record a sound]
    steps:
      - click: [Record, Start recording]
      - click: [Stop, Stop recording]
      - { click: [Save, OK], optional: true }

  - summary: Check the battery
    also: [Show the battery level, Show the battery usage]
    steps:
      - click: [Battery, Battery usage]
