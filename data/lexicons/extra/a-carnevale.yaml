format: 2
clue: Fa pensare al Carnevale
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Cose di Carnevale, Si vede a Carnevale, Simboli del Carnevale, Ha a che fare con il Carnevale]

familiar:
  - coriandoli
  - maschera
  - stelle filanti
  - costume
  - carro
  - chiacchiere
  - scherzo
  - Arlecchino
  - Pulcinella
  - sfilata
  - frittelle

entries:
  - frappe
  - bugie
  - trombetta
  - parrucca
  - trucco
  - naso finto
  - cappello
  - mantello
  - travestimento
  - schiuma
  - palloncini
  - festoni
  - cartapesta
  - castagnole
  - zeppole
  - tortelli
  - cicerchiata
  - sanguinaccio
  - crostoli
  - Colombina
  - Pantalone
  - Brighella
  - Balanzone
  - Gianduia
  - Pierrot
  - pagliaccio
  - Venezia
  - Viareggio
  - Rio de Janeiro
  - Ivrea
  - battaglia delle arance
  - samba
  - ballo
  - musica
  - banda
  - festa
  - veglione
  - pentolaccia
  - Martedì grasso
  - Giovedì grasso
  - febbraio
  - allegria
