format: 3
clue: È un borgo italiano
coverage: partial
theme: geografia
difficulty: hard
source: model-written
tails: [place]
wordings: [Borghi italiani, Borghi d'Italia, Borghi più belli d'Italia]

familiar:
  - San Gimignano
  - Alberobello
  - Civita di Bagnoregio
  - Portofino
  - Positano
  - Gradara
  - Tropea
  - Vernazza
  - Erice
  - Otranto

entries:
  - Civita: {kind: altro}
  - Monteriggioni
  - Pienza
  - Pitigliano
  - Montepulciano
  - Montalcino
  - Volterra
  - Cortona
  - Bolgheri
  - Spello
  - Norcia
  - San Leo
  - Brisighella
  - Dozza
  - Bobbio
  - Manarola
  - Riomaggiore
  - Monterosso
  - Dolceacqua
  - Orta San Giulio
  - Bellagio
  - Varenna
  - Sirmione
  - Asolo
  - Malcesine
  - Vipiteno
  - Calcata
  - Sperlonga
  - Castel Gandolfo
  - Scanno
  - Ravello
  - Locorotondo
  - Cisternino
  - Polignano a Mare
  - Castelmezzano
  - Maratea
  - Scilla
  - Cefalù
  - Marzamemi
  - Bosa
  - Castelsardo
