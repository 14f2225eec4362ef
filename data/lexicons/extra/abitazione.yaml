format: 3
clue: È un tipo di abitazione
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Tipi di case, Abitazioni, Case del mondo, Dimore, Posti in cui si abita]

familiar:
  - appartamento
  - villa
  - villetta
  - castello
  - capanna
  - igloo
  - palazzo
  - baita
  - condominio
  - grattacielo
  - tenda
  - attico
  - monolocale

entries:
  - casa
  - bilocale
  - trilocale
  - mansarda
  - loft
  - seminterrato
  - villetta a schiera
  - bifamiliare
  - palazzina
  - casa popolare
  - casa di ringhiera
  - residence
  - cascina
  - casale
  - casolare
  - fattoria
  - masseria
  - maso
  - malga
  - rustico
  - chalet
  - cottage
  - bungalow
  - ranch
  - tenuta
  - reggia
  - maniero
  - torre
  - trullo
  - nuraghe
  - dammuso
  - palafitta
  - caverna
  - grotta
  - tepee
  - iurta
  - isba
  - dacia
  - tucul
  - riad
  - baracca
  - catapecchia
  - tugurio
  - prefabbricato
  - container
  - roulotte
  - camper
  - casa galleggiante: {kind: altro}
  - casa sull'albero
  - rifugio
  - domus
  - insula
  - convento
  - canonica
  - dépendance
