format: 3
clue: È un biscotto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Tipi di biscotti, Nomi di biscotti, Biscotti famosi]
within: [cibo, marca]

familiar:
  - Gocciole: {kind: dolce}
  - Pan di Stelle: {kind: dolce}
  - Oreo: {kind: dolce}
  - Macine
  - Abbracci
  - frollino
  - savoiardo
  - amaretto: {kind: dolce}
  - cantuccio
  - wafer
  - Ringo: {kind: dolce}
  - Pavesini: {kind: dolce}
  - Plasmon: {kind: dolce}

entries:
  - cantuccino
  - canestrello: {kind: dolce}
  - bacio di dama
  - lingua di gatto
  - krumiro
  - ricciarello
  - brutti ma buoni
  - occhio di bue: {kind: dolce}
  - cookie: {kind: dolce}
  - pan di zenzero
  - macaron
  - pasta di mandorle
  - pasta di meliga
  - mostacciolo
  - tozzetto
  - baicolo
  - zaleto
  - bussolà
  - anicino
  - ossa dei morti
  - roccocò: {kind: dolce}
  - reginella
  - ventaglietto
  - torcetto
  - offella
  - novellino
  - petit beurre
  - shortbread: {kind: dolce}
  - speculoos
  - Digestive
  - Oro Saiwa: {kind: dolce}
  - Tarallucci
  - Galletti: {kind: dolce}
  - Campagnole
  - Rigoli
  - Ritornelli
  - Baiocchi: {kind: dolce}
  - Batticuori
  - Nascondini
  - Pannocchie
  - Molinetti
  - Spicchi di Sole
  - Girotondi
  - Cuor di Mela
  - Settembrini: {kind: dolce}
  - Bucaneve: {kind: altro}
  - Grisbì: {kind: dolce}
  - Togo: {kind: dolce}
  - Nutella Biscuits
  - Gran Cereale
  - Granturchese
  - Atene: {kind: dolce}
  - Lotus: {kind: altro}
  - Mikado: {kind: dolce}
  - Loacker: {kind: dolce}
  - biscotto della fortuna: {kind: dolce}
  - biscotto al burro
  - biscotto al cioccolato
  - biscotto integrale
  - biscotto secco
  - tegole
  - brigidini
  - befanini
  - cavallucci
  - papassini
  - piparelli
  - susamielli
  - quaresimali
  - bicciolani
  - nocciolini
  - pepatelli
  - mustazzoli
  - intorchiate
  - ferratelle
  - ciambelline al vino
  - fave dei morti
  - pan de mej
  - esse
  - margheritine
  - cialda
  - sablé
  - spitzbuben
  - lebkuchen
  - kipferl
  - stroopwafel
  - alfajor
  - florentine
  - omino di pan di zenzero
  - Marie
  - Prince
  - Chicche
  - Scacchieri
  - Buongrano
  - Zuppalatte
  - Osvego
  - Kinderini
