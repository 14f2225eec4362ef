format: 3
clue: È una zuppa o una minestra
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Zuppe, Minestre, Tipi di zuppa, Tipi di minestra]
within: [cibo]

familiar:
  - minestrone
  - pasta e fagioli
  - brodo
  - pastina: {kind: piatto}
  - zuppa di pesce
  - passato di verdure
  - vellutata
  - ribollita
  - zuppa di legumi

entries:
  - minestrina
  - pasta e ceci
  - pasta e patate
  - pasta e lenticchie
  - zuppa di cipolle
  - zuppa di farro
  - zuppa d'orzo
  - zuppa di lenticchie
  - zuppa di fagioli
  - zuppa di ceci
  - zuppa di funghi
  - zuppa di cozze
  - zuppa di verdure
  - zuppa di pomodoro
  - zuppa pavese
  - vellutata di zucca
  - crema di piselli
  - pappa al pomodoro
  - acquacotta
  - cacciucco
  - brodetto
  - stracciatella: {kind: piatto}
  - tortellini in brodo
  - passatelli: {kind: piatto}
  - minestra maritata
  - jota: {kind: piatto}
  - macco
  - mesciua
  - pancotto
  - semolino
  - consommé
  - gazpacho
  - borsch
  - gulasch
  - ramen
  - zuppa di miso
  - pho
  - bouillabaisse
  - vichyssoise
  - clam chowder
  - tom yum
  - harira
  - minestra d'orzo
  - risi e bisi
  - cappelletti in brodo
  - anolini in brodo
  - canederli in brodo
  - pasta e piselli
  - brodo di pollo
  - brodo vegetale
  - crema di funghi
  - crema di asparagi
  - crema di patate
  - zuppa gallurese
  - zuppa imperiale
  - sopa coada
  - carabaccia
  - garmugia
  - bordatino
  - frantoiana
  - imbrecciata
  - crapiata
  - cisrà
  - busecca
  - buridda
  - ciuppin
  - quatara
  - licurdia
  - sciusceddu
  - virtù
  - bisque
  - salmorejo
  - dahl

wrong:
  - zuppa inglese: {kind: piatto}
