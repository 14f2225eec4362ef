format: 3
clue: È un tipo di programma televisivo
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Tipi di programmi TV, Generi televisivi, Tipi di trasmissioni televisive, Generi di programmi televisivi]

familiar:
  - telegiornale
  - quiz
  - documentario
  - cartone animato
  - film
  - serie TV
  - reality
  - talent
  - talk show
  - varietà
  - fiction

entries:
  - TG: {kind: altro}
  - notiziario
  - gioco a premi
  - game show
  - serie
  - telefilm
  - reality show
  - talent show
  - sitcom
  - soap opera
  - soap
  - telenovela
  - miniserie
  - sceneggiato
  - meteo
  - previsioni del tempo
  - sport
  - programma sportivo
  - partita
  - telecronaca
  - programma di cucina
  - televendita
  - pubblicità
  - inchiesta
  - reportage
  - rubrica
  - rotocalco
  - attualità
  - intrattenimento
  - approfondimento
  - dibattito
  - tribuna politica
  - satira
  - cabaret
  - programma musicale
  - festival
  - concerto
  - candid camera
  - dating show
  - docuserie
  - divulgazione
  - programma per bambini
  - intervista
  - messa
