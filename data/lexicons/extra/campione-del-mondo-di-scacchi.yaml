format: 3
clue: È stato campione del mondo di scacchi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Campioni del mondo di scacchi, Campioni mondiali di scacchi]
within: [personaggio-famoso]

familiar:
  - Magnus Carlsen
  - Garri Kasparov: {aliases: [Garry Kasparov, Kasparov]}  # ok: spelling
  - Bobby Fischer
  - Anatolij Karpov: {aliases: [Anatoly Karpov, Karpov]}
  - Boris Spasskij: {aliases: [Spassky, Spasskij]}
  - José Raúl Capablanca: {aliases: [Capablanca]}

entries:
  - Wilhelm Steinitz: {aliases: [Steinitz]}
  - Emanuel Lasker
  - Aleksandr Alechin: {aliases: [Alekhine]}
  - Max Euwe: {aliases: [Euwe]}
  - Michail Botvinnik
  - Vasilij Smyslov: {aliases: [Smyslov]}
  - Michail Tal: {aliases: [Tal]}
  - Tigran Petrosjan: {aliases: [Petrosian, Petrosjan]}
  - Vladimir Kramnik
  - Viswanathan Anand
  - Ding Liren: {aliases: [Ding]}
  - Gukesh: {aliases: [Gukesh Dommaraju]}
  - Veselin Topalov: {aliases: [Topalov]}
  - Ruslan Ponomariov: {aliases: [Ponomariov]}
  - Aleksandr Khalifman: {aliases: [Khalifman]}
  - Rustam Kasimdzhanov: {aliases: [Kasimdzhanov]}
  - Hou Yifan: {aliases: [Hou]}
  - Ju Wenjun
  - Vera Menchik: {aliases: [Menchik]}
  - Nona Gaprindashvili: {aliases: [Gaprindashvili]}
  - Susan Polgár: {aliases: [Polgár]}

disputed:
  - Paul Morphy: {aliases: [Morphy]}
