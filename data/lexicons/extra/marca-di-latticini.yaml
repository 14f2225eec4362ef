format: 3
clue: "È una marca di latte, yogurt o formaggi"
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di latticini, Marche di latte e derivati, Marche di latte e yogurt]
within: [marca]

familiar:
  - Parmalat
  - Granarolo: {kind: marca}
  - Galbani
  - Danone
  - Müller: {kind: marca}
  - Yomo: {kind: marca}
  - Philadelphia: {kind: marca}
  - Santa Lucia: {kind: marca}
  - Activia: {kind: marca}

entries:
  - Zymil: {kind: marca}
  - Vipiteno: {kind: marca}
  - Mila: {kind: marca}
  - Fage
  - Actimel: {kind: marca}
  - Danacol: {kind: marca}
  - Fruttolo: {kind: marca}
  - Vitasnella: {kind: marca}
  - Arborea: {kind: marca}
  - Mukki
  - Soresina: {kind: marca}
  - Tapporosso
  - Sterilgarda
  - Centrale del Latte
  - Lattebusche
  - Trevalli
  - Berna: {kind: marca}
  - Candia: {kind: marca}
  - Vallelata
  - Nonno Nanni
  - Invernizzi: {kind: marca}
  - Osella: {kind: marca}
  - Auricchio: {kind: marca}
  - Leerdammer: {kind: marca}
  - Babybel: {kind: marca}
  - Président: {kind: marca}
  - Kraft
  - Certosa: {kind: marca}
  - Galbanino: {kind: marca}
  - Bel Paese: {kind: marca}
  - Tigre: {kind: marca}
  - Mio
  - Alpro
  - Nestlé
