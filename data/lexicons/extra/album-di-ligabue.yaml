format: 3
clue: È un album di Ligabue
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Album di Ligabue, Dischi di Ligabue]

familiar:
  - Buon compleanno Elvis
  - Miss Mondo
  - "Fuori come va?"
  - Nome e cognome
  - Arrivederci mostro
  - Mondovisione

entries:
  - Ligabue: {kind: titolo}
  - Lambrusco coltelli rose & pop corn
  - Sopravvissuti e sopravviventi
  - "A che ora è la fine del mondo?"
  - Made in Italy
  - Start: {kind: altro}
  - Sette: {kind: altro}
  - Dedicato a noi
  - Su e giù da un palco
  - Radiofreccia
  - Giro d'Italia: {kind: altro}
  - Primo tempo: {kind: altro}
  - Secondo tempo: {kind: altro}
  - Sette notti in Arena
  - Campovolo 2.011
  - Giro del mondo: {kind: altro}
  - "77+7"
