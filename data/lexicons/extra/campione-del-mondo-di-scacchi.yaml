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
  - Garri Kasparov  # ok: spelling
  - Bobby Fischer
  - Anatolij Karpov
  - Boris Spasskij
  - José Raúl Capablanca

entries:
  - Wilhelm Steinitz
  - Emanuel Lasker
  - Aleksandr Alechin
  - Alekhine
  - Max Euwe
  - Michail Botvinnik
  - Vasilij Smyslov
  - Michail Tal
  - Tal
  - Tigran Petrosjan
  - Vladimir Kramnik
  - Viswanathan Anand
  - Ding Liren
  - Ding: {kind: altro}
  - Gukesh
  - Gukesh Dommaraju
  - Veselin Topalov
  - Ruslan Ponomariov
  - Aleksandr Khalifman
  - Rustam Kasimdzhanov
  - Hou Yifan
  - Ju Wenjun
  - Vera Menchik
  - Nona Gaprindashvili
  - Susan Polgár

disputed:
  - Paul Morphy
