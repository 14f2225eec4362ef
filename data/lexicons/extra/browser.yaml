format: 3
clue: È un browser
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Browser, Browser internet, Browser web, Programmi per navigare in internet]
within: [app-o-sito]

familiar:
  - Chrome: {aliases: [Google Chrome]}
  - Firefox: {aliases: [Mozilla Firefox, Mozilla]}
  - Safari
  - Edge: {aliases: [Microsoft Edge]}
  - Internet Explorer: {aliases: [Explorer]}
  - Opera: {aliases: [Opera GX]}

entries:
  - Brave
  - Tor: {aliases: [Tor Browser]}
  - Vivaldi
  - Netscape: {aliases: [Netscape Navigator]}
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
