format: 3
clue: È un motore di ricerca
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Motori di ricerca, Motori di ricerca su Internet]
within: [app-o-sito, marca]

familiar:
  - Google: {kind: marca}
  - Bing: {kind: marca}
  - Yahoo: {kind: marca}
  - DuckDuckGo
  - Ecosia
  - Virgilio: {kind: marca}

entries:
  - Libero: {kind: marca}
  - Yandex
  - Baidu
  - Qwant
  - Ask: {kind: altro}
  - Ask Jeeves
  - AltaVista
  - Lycos
  - Excite
  - Arianna: {kind: marca}
  - Startpage
  - Brave Search
  - AOL
  - MSN
  - Naver
  - Perplexity
  - Kagi
  - Wolfram Alpha
  - Google Scholar
  - Istella
  - Swisscows
  - Mojeek

disputed:
  - Brave: {kind: marca}
  - ChatGPT
