format: 3
clue: È un robot dei cartoni giapponesi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Robot dei cartoni giapponesi, Robot degli anime, Robot giapponesi, Robottoni giapponesi]
within: [personaggio-dei-cartoni]

familiar:
  - Goldrake
  - Mazinga
  - Jeeg
  - Daitarn 3
  - Gundam
  - Doraemon

entries:
  - Ufo Robot: {kind: altro}
  - Grendizer
  - Mazinga Z: {kind: altro}
  - Jeeg Robot: {kind: altro}
  - Jeeg robot d'acciaio: {kind: altro}
  - Daitarn: {kind: altro}
  - Grande Mazinga
  - Voltron
  - Golion: {kind: altro}
  - Daltanious
  - Gaiking
  - Getter Robot
  - Getter
  - Danguard
  - Danguard Ace
  - Trider G7
  - Trider
  - Zambot 3
  - Zambot
  - Vultus V
  - Vultus 5
  - General Daimos
  - Daimos
  - Combattler V
  - God Sigma
  - Baldios
  - Gordian
  - Gackeen
  - Astroganga
  - Astro Boy
  - Arale
  - Evangelion
  - Eva 01
  - Super Robot 28
  - Tetsujin 28
  - Afrodite A
  - Venus Alfa
  - Boss Robot
  - Mazinkaiser
  - Gurren Lagann
  - Yattacan
  - Ideon

disputed:
  - Transformers
  - Optimus Prime
  - Macross
