format: 3
clue: Si porta in settimana bianca
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose per la settimana bianca, Occorrente per la settimana bianca]
includes: [attrezzatura-da-sci]

familiar:
  - sci
  - scarponi
  - guanto
  - tuta
  - slittino
  - doposci
  - sciarpa

entries:
  - slitta
  - bob
  - ciaspole
  - pattini
  - ramponi
  - Moon Boot
  - thermos
  - borraccia
  - valigia
  - pigiama
  - felpa
  - scaldamani
  - gomme da neve
  - cioccolata
  - macchina fotografica
