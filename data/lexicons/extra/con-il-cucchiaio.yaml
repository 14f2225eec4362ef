format: 3
clue: Si mangia con il cucchiaio
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi che si mangiano con il cucchiaio, Cose da mangiare col cucchiaio o col cucchiaino]
within: [cibo]

familiar:
  - minestra
  - zuppa: {kind: cibo}
  - brodo
  - gelato
  - yogurt: {kind: cibo}
  - budino
  - minestrone
  - cereali
  - tiramisù
  - macedonia

entries:
  - pastina
  - vellutata
  - passato: {kind: cibo}
  - pasta e fagioli
  - tortellini in brodo
  - semolino
  - pappa
  - omogeneizzato
  - porridge
  - purè: {kind: cibo}
  - polenta
  - risotto
  - riso
  - lenticchie
  - ceci
  - fagioli
  - ramen
  - gazpacho
  - panna cotta
  - mousse  # ok: spelling
  - crema: {kind: cibo}
  - crème caramel
  - zabaione
  - semifreddo
  - sorbetto
  - granita
  - gelatina
  - panna
  - miele
  - marmellata
  - Nutella: {kind: cibo}
  - uovo alla coque
  - kiwi: {kind: cibo}
  - cachi
  - torta: {kind: cibo}
  - ricotta
  - minestrina
  - consommé
  - zuppa di pesce
  - zuppa di miso
  - ribollita
  - pappa al pomodoro
  - passatelli
  - cappelletti
  - stracciatella
  - pancotto
  - cacciucco
  - gulasch
  - chili
  - borsch
  - piselli
  - cuscus
  - muesli
  - kefir
  - mascarpone
  - bavarese
  - zuppa inglese
  - affogato
