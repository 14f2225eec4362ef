format: 3
clue: È un browser
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Browser, Browser internet, Browser web, Programmi per navigare in internet]
within: [app-o-sito]

familiar:
  - Chrome
  - Firefox
  - Safari
  - Edge
  - Internet Explorer
  - Opera

entries:
  - Mozilla Firefox
  - Microsoft Edge
  - Opera GX: {kind: altro}
  - Brave
  - Tor
  - Tor Browser
  - Vivaldi
  - Netscape
  - Netscape Navigator
  - Chromium
  - DuckDuckGo
  - Samsung Internet
  - Arc
  - Mosaic
  - Lynx
  - Konqueror
  - UC Browser
  - Yandex
  - Ecosia
  - Maxthon
  - Waterfox

disputed:
  - Google
