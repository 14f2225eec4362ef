format: 3
clue: È un robot dei cartoni giapponesi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Robot dei cartoni giapponesi, Robot degli anime, Robot giapponesi, Robottoni giapponesi]
within: [personaggio-dei-cartoni]

familiar:
  - Goldrake: {aliases: [Ufo Robot, Grendizer]}
  - Mazinga: {aliases: [Mazinga Z]}
  - Jeeg: {aliases: [Jeeg Robot, Jeeg robot d'acciaio]}
  - Daitarn 3: {aliases: [Daitarn]}
  - Gundam
  - Doraemon

entries:
  - Grande Mazinga
  - Voltron: {aliases: [Golion]}
  - Daltanious
  - Gaiking
  - Getter Robot: {aliases: [Getter]}
  - Danguard: {aliases: [Danguard Ace]}
  - Trider G7: {aliases: [Trider]}
  - Zambot 3: {aliases: [Zambot]}
  - Vultus V: {aliases: [Vultus 5]}
  - General Daimos: {aliases: [Daimos]}
  - Combattler V
  - God Sigma
  - Baldios
  - Gordian
  - Gackeen
  - Astroganga
  - Astro Boy
  - Arale
  - Evangelion: {aliases: [Eva 01]}
  - Super Robot 28: {aliases: [Tetsujin 28]}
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
