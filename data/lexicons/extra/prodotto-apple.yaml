format: 3
clue: È un prodotto Apple
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Dispositivi Apple]

familiar:
  - iPhone
  - iPad
  - Mac: {kind: apparecchio}
  - MacBook
  - AirPods
  - Apple Watch
  - iPod
  - iMac

entries:
  - Apple TV
  - AirTag
  - Apple Pencil
  - HomePod
  - Vision Pro
  - Mac mini
  - Mac Pro
  - Mac Studio
  - MacBook Air
  - MacBook Pro
  - iBook
  - EarPods
  - Magic Mouse
  - Magic Keyboard
  - MagSafe
  - Apple II
  - Newton: {kind: altro}
  - iTunes
  - iCloud
  - iOS
  - macOS
  - Siri
  - Safari
  - Apple Music
  - Apple Pay
  - App Store
  - FaceTime
  - iPad Pro
  - iPad Air
  - iPad mini
  - iPod nano
  - iPod touch
  - iPod shuffle
  - AirPods Pro
  - AirPods Max
  - PowerBook
  - Power Mac
  - Lisa
  - AirPort
  - Magic Trackpad
  - Studio Display
  - iMessage
  - GarageBand
  - Final Cut
  - Keynote
