format: 3
clue: È una bevanda calda
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Si beve caldo, Bibite calde]
within: [cosa]

familiar:
  - tè: {kind: bevanda}
  - caffè: {kind: bevanda}
  - cioccolata calda
  - camomilla: {kind: bevanda}
  - cappuccino: {kind: bevanda}
  - latte: {kind: bevanda}
  - tisana

entries:
  - caffellatte: {kind: bevanda}
  - latte macchiato
  - orzo: {kind: bevanda}
  - ginseng: {kind: bevanda}
  - infuso
  - decotto: {kind: bevanda}
  - vin brulé
  - punch
  - brodo
  - espresso: {kind: bevanda}
  - marocchino: {kind: bevanda}
  - mocaccino
  - caffè americano
  - tè verde
  - matcha
  - mate: {kind: bevanda}
  - karkadè
  - rooibos: {kind: bevanda}
  - chai
  - bombardino: {kind: bevanda}
  - grog
  - Irish coffee
  - bicerin
  - zabaione
  - sakè
  - latte e miele
  - canarino: {kind: bevanda}
  - sidro caldo
  - acqua calda
  - caffè macchiato
  - caffè corretto
  - decaffeinato
  - caffè turco
  - espressino
  - moretta
  - flat white
  - tè nero
  - tè bianco
  - tè alla menta
  - oolong
  - Earl Grey
  - cacao
  - Nesquik
  - Ovomaltina
  - Nescafé
  - barbajada
  - golden milk
  - salep
  - consommé
