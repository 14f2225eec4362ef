format: 3
clue: È un gelato confezionato
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Gelati del bar]

familiar:
  - Cornetto
  - Magnum
  - Calippo
  - Cucciolone: {kind: dolce}
  - Maxibon: {kind: dolce}
  - ghiacciolo
  - Fior di Fragola
  - Liuk
  - Coppa del Nonno: {kind: altro}

entries:
  - Cremino: {kind: altro}
  - Croccante
  - Solero
  - Twister
  - Viennetta
  - Carte d'Or
  - Barattolino
  - Mottarello
  - Coppa Oro
  - Coppa Rica
  - Sansonì
  - Stecco Ducale
  - Gruvi
  - Nuii: {kind: altro}
  - Pirulo
  - Bomboniera
  - Piedone
  - Winner Taco
  - Cafè Zero
  - Cinque Stelle: {kind: altro}
  - Pinguino
  - Ricoperto
  - biscotto
  - tartufo: {kind: dolce}
  - Ringo: {kind: dolce}
  - Kinder Bueno: {kind: dolce}
  - Mars: {kind: dolce}
  - Snickers: {kind: dolce}
  - Oreo: {kind: dolce}
  - Fantasmino
  - Zaccaria
