format: 3
clue: È un vincitore del Tour de France
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Vincitori del Tour de France, Ciclisti che hanno vinto il Tour de France, Vincitori del Tour]
within: [campione-dello-sport]

familiar:
  - Marco Pantani
  - Fausto Coppi
  - Gino Bartali
  - Vincenzo Nibali
  - Tadej Pogačar
  - Eddy Merckx
  - Felice Gimondi
  - Miguel Indurain

entries:
  - Ottavio Bottecchia
  - Gastone Nencini
  - Jonas Vingegaard
  - Egan Bernal
  - Geraint Thomas
  - Chris Froome
  - Bradley Wiggins
  - Cadel Evans
  - Evans: {kind: altro}
  - Andy Schleck
  - Alberto Contador
  - Carlos Sastre
  - Óscar Pereiro
  - Jan Ullrich
  - Bjarne Riis
  - Greg LeMond
  - Pedro Delgado
  - Stephen Roche
  - Roche: {kind: altro}
  - Bernard Hinault
  - Laurent Fignon
  - Joop Zoetemelk
  - Bernard Thévenet
  - Lucien Van Impe
  - Luis Ocaña
  - Jan Janssen
  - Jacques Anquetil
  - Federico Bahamontes
  - Charly Gaul
  - Louison Bobet
  - Hugo Koblet
  - Ferdi Kübler
  - Jean Robic
  - Maurice Garin

disputed:
  - Lance Armstrong
  - Floyd Landis
