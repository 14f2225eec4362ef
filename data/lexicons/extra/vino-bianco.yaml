format: 3
clue: È un vino bianco
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [drink, free]
wordings: [Nomi di vini bianchi, Tipi di vino bianco]
within: [vino]

familiar:
  - Prosecco
  - Chardonnay
  - Vermentino
  - Falanghina
  - Pinot grigio
  - Verdicchio
  - Moscato
  - Sauvignon
  - Gewürztraminer
  - Trebbiano

entries:
  - Greco di Tufo
  - Fiano
  - Soave
  - Lugana
  - Custoza
  - Gavi
  - Cortese
  - Arneis
  - Erbaluce
  - Timorasso
  - Pigato
  - Ribolla gialla
  - Friulano
  - Verduzzo
  - Picolit
  - Pinot bianco
  - Riesling
  - Müller-Thurgau
  - Kerner
  - Nosiola
  - Albana
  - Pignoletto
  - Malvasia
  - Vernaccia
  - Orvieto
  - Grechetto: {kind: altro}
  - Frascati
  - Est! Est!! Est!!!
  - Pecorino
  - Passerina
  - Grillo
  - Inzolia
  - Catarratto
  - Zibibbo
  - Nuragus
  - Franciacorta
  - Champagne
  - Chablis
  - Sauternes
  - Asti
  - Moscato d'Asti
  - Favorita
  - Nascetta
  - Blanc de Morgex
  - Petite Arvine
  - Cinque Terre
  - Sciacchetrà
  - Ortrugo
  - Pagadebit
  - Garganega
  - Gambellara
  - Durello
  - Vespaiolo
  - Manzoni bianco
  - Glera
  - Cartizze
  - Trentodoc
  - Traminer
  - Sylvaner
  - Veltliner
  - Tocai
  - Vitovska
  - Ramandolo
  - Collio
  - Vin Santo
  - Ansonica
  - Bianchello
  - Bellone
  - Cococciola
  - Coda di Volpe
  - Asprinio
  - Biancolella
  - Greco
  - Locorotondo
  - Verdeca
  - Bombino
  - Alcamo
  - Carricante
  - Grecanico
  - Torbato
  - Nasco
  - Viognier
  - Sémillon
  - Sancerre
  - Muscadet
  - Albariño
  - Verdejo
  - Tokaji

wrong:
  - Barolo
  - Brunello
  - Amarone
