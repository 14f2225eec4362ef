format: 3
clue: È un tipo di caffè
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Modi di prendere il caffè, Caffè al bar, Modi di ordinare un caffè, Caffè da ordinare al bar]

familiar:
  - espresso: {kind: bevanda}
  - macchiato
  - cappuccino: {kind: bevanda}
  - lungo
  - ristretto
  - decaffeinato
  - corretto
  - americano: {kind: bevanda}
  - d'orzo
  - ginseng: {kind: bevanda}

entries:
  - corto
  - orzo: {kind: bevanda}
  - marocchino: {kind: bevanda}
  - shakerato
  - freddo
  - doppio
  - schiumato
  - normale
  - amaro
  - zuccherato
  - in vetro
  - in tazza grande
  - macchiato caldo
  - macchiato freddo
  - macchiatone
  - con panna
  - caffellatte: {kind: bevanda}
  - latte macchiato
  - mocaccino
  - espressino
  - crema di caffè
  - affogato
  - leccese
  - bicerin
  - moretta: {kind: bevanda}
  - turco
  - greco: {kind: bevanda}
  - viennese
  - Irish coffee
  - solubile
  - moka: {kind: bevanda}
  - napoletano
  - filtro
  - cold brew
  - flat white
  - frappuccino
  - arabica
  - robusta
  - alla nocciola
  - sospeso
  - d'asporto
  - caffè alla valdostana
  - caffè del nonno
  - caffè alla turca
  - al pistacchio
  - alla cannella
  - al cioccolato
  - verde
  - macinato
  - istantaneo
  - brasiliano
  - messicano
  - giamaicano
  - ponce
  - barbajada
