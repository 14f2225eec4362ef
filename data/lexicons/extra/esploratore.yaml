format: 3
clue: È un esploratore
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Esploratori famosi, Navigatori ed esploratori, Grandi esploratori, Navigatori famosi, Esploratori e navigatori]
within: [personaggio-famoso]

familiar:
  - Cristoforo Colombo
  - Marco Polo
  - Amerigo Vespucci
  - Ferdinando Magellano
  - Vasco da Gama: {kind: storico}
  - James Cook

entries:
  - da Gama
  - Giovanni Caboto
  - Giovanni da Verrazzano
  - Bartolomeo Diaz
  - Diaz: {kind: storico}
  - Antonio Pigafetta
  - Roald Amundsen
  - Robert Scott
  - Scott: {kind: storico}
  - Ernest Shackleton
  - Shackleton
  - Umberto Nobile
  - Nobile
  - David Livingstone
  - Henry Stanley
  - Stanley: {kind: storico}
  - Francis Drake
  - Hernán Cortés
  - Francisco Pizarro
  - Pedro Cabral
  - Cabral
  - Abel Tasman
  - Tasman
  - Vitus Bering
  - Bering
  - Henry Hudson
  - Jacques Cartier
  - Cartier: {kind: storico}
  - Erik il Rosso
  - Leif Erikson
  - Ibn Battuta
  - Zheng He
  - Fridtjof Nansen
  - Nansen
  - Robert Peary
  - Peary
  - Thor Heyerdahl
  - Jacques Cousteau
  - Alexander von Humboldt
  - Humboldt: {kind: storico}
  - Vittorio Bottego
  - Duca degli Abruzzi
  - Walter Bonatti
  - Reinhold Messner
  - Ambrogio Fogar
  - Fogar
  - Balboa
