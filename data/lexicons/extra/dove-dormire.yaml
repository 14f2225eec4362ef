format: 3
clue: È un posto dove si dorme in vacanza
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Strutture ricettive, Alloggi per le vacanze, Alloggi turistici, Dove si pernotta, Strutture dove dormire in vacanza]

familiar:
  - albergo
  - campeggio
  - tenda
  - bed and breakfast
  - agriturismo
  - ostello
  - camper
  - villaggio turistico
  - appartamento
  - pensione

entries:
  - hotel
  - B&B
  - residence
  - resort
  - motel
  - locanda
  - affittacamere
  - casa vacanze
  - Airbnb: {kind: altro}
  - villa
  - bungalow
  - roulotte
  - casa mobile
  - glamping
  - rifugio
  - bivacco
  - baita
  - chalet
  - cottage
  - masseria
  - trullo
  - lodge
  - riad
  - ryokan
  - foresteria
  - convento
  - colonia
  - nave
  - barca
  - cabina
  - cuccetta
  - suite
  - casa di amici
  - seconda casa
  - villaggio
  - camping
  - casa
  - camera
  - stanza
  - monolocale
  - villetta
  - casale
  - cascina
  - fattoria
  - malga
  - maso
  - castello
  - dormitorio
  - monastero
  - capanna
  - igloo
  - caravan
  - furgone
  - yacht
