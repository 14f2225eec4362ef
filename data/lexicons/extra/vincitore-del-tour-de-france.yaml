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
  - Egan Bernal: {aliases: [Bernal]}
  - Geraint Thomas
  - Chris Froome
  - Bradley Wiggins: {aliases: [Wiggins]}
  - Cadel Evans: {aliases: [Evans]}
  - Andy Schleck
  - Alberto Contador
  - Carlos Sastre: {aliases: [Sastre]}
  - Óscar Pereiro: {aliases: [Pereiro]}
  - Jan Ullrich
  - Bjarne Riis: {aliases: [Riis]}
  - Greg LeMond: {aliases: [LeMond]}
  - Pedro Delgado
  - Stephen Roche: {aliases: [Roche]}
  - Bernard Hinault
  - Laurent Fignon: {aliases: [Fignon]}
  - Joop Zoetemelk
  - Bernard Thévenet: {aliases: [Thévenet]}
  - Lucien Van Impe: {aliases: [Van Impe]}
  - Luis Ocaña
  - Jan Janssen: {aliases: [Janssen]}
  - Jacques Anquetil
  - Federico Bahamontes
  - Charly Gaul: {aliases: [Gaul]}
  - Louison Bobet: {aliases: [Bobet]}
  - Hugo Koblet
  - Ferdi Kübler
  - Jean Robic: {aliases: [Robic]}
  - Maurice Garin: {aliases: [Garin]}

disputed:
  - Lance Armstrong
  - Floyd Landis: {aliases: [Landis]}
