format: 3
clue: Si mette nell'hamburger
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [thing]
wordings: [Ingredienti dell'hamburger, Ingredienti di un cheeseburger]
within: [cibo]

familiar:
  - carne
  - pane
  - formaggio
  - insalata: {kind: cibo}
  - pomodoro: {kind: cibo}
  - ketchup
  - maionese
  - cipolla
  - bacon
  - cetriolini

entries:
  - lattuga
  - cheddar
  - sottiletta
  - senape
  - salsa barbecue
  - salsa
  - uovo
  - pancetta
  - manzo: {kind: cibo}
  - pollo: {kind: cibo}
  - sesamo
  - avocado
  - guacamole
  - funghi
  - rucola
  - melanzane
  - zucchine
  - peperoni
  - jalapeño
  - cipolla caramellata
  - anelli di cipolla
  - scamorza
  - provola
  - gorgonzola
  - mozzarella
  - speck
  - patatine
  - sale
  - pepe
  - macinato
  - chianina
  - angus
  - scottona
  - maiale
  - tacchino
  - prosciutto
  - guanciale
  - porchetta
  - "'nduja"
  - emmental
  - fontina
  - brie
  - taleggio
  - caciocavallo
  - grana
  - burrata
  - stracciatella
  - iceberg
  - radicchio
