format: 3
clue: È una bevanda al caffè
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Bevande al caffè, Bevande a base di caffè]

familiar:
  - cappuccino: {kind: bevanda}
  - espresso: {kind: bevanda}
  - caffellatte: {kind: bevanda}
  - macchiato
  - latte macchiato
  - americano: {kind: bevanda}
  - marocchino: {kind: bevanda}

entries:
  - ristretto
  - lungo
  - corretto
  - decaffeinato
  - shakerato
  - caffè freddo
  - mocaccino
  - espressino
  - crema di caffè
  - bicerin
  - moretta: {kind: bevanda}
  - Irish coffee
  - cold brew
  - flat white
  - frappuccino
  - caffè turco
  - caffè leccese
  - caffè al ginseng
  - Espresso Martini
  - Black Russian
  - White Russian
  - Borghetti
  - Kahlúa
  - ponce

disputed:
  - affogato
  - granita al caffè
