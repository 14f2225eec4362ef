format: 3
clue: Ha vinto il Grande Fratello
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Vincitori del Grande Fratello, Vincitori del GF]

familiar:
  - Cristina Plevani
  - Flavio Montrucchio
  - Floriana Secondi
  - Jonathan Kashanian
  - Serena Garitta
  - Tommaso Zorzi

entries:
  - Augusto De Megni
  - Milo Coretti
  - Mario Ferretti
  - Ferdi Berisa
  - Mauro Marin
  - Andrea Cocco
  - Sabrina Mbarek
  - Mirco Petrilli
  - Federica Lepanto
  - Alberto Mezzetti
  - Martina Nasoni
  - Perla Vatiero
  - Jessica Morlacchi
  - Morlacchi: {kind: altro}
  - Alessia Macari
  - Daniele Bossari
  - Walter Nudo
  - Nudo: {kind: altro}
  - Paola Di Benedetto
  - Jessica Selassié
  - Nikita Pelizon
