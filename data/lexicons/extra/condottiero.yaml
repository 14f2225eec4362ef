format: 3
clue: È un condottiero
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Grandi condottieri, Generali famosi, Condottieri della storia, Conquistatori]
within: [personaggio-storico]

familiar:
  - Giulio Cesare
  - Napoleone: {kind: storico}
  - Alessandro Magno
  - Annibale: {kind: storico}
  - Giuseppe Garibaldi
  - Attila
  - Gengis Khan
  - Carlo Magno

entries:
  - Scipione: {kind: storico}
  - Pompeo: {kind: storico}
  - Marco Antonio: {kind: storico}
  - Pirro
  - Leonida: {kind: storico}
  - Temistocle: {kind: storico}
  - Spartaco: {kind: storico}
  - Vercingetorige
  - Belisario: {kind: storico}
  - Saladino: {kind: storico}
  - Tamerlano: {kind: storico}
  - Solimano
  - Giovanna d'Arco
  - El Cid: {kind: storico}
  - William Wallace
  - Barbarossa: {kind: storico}
  - Gattamelata: {kind: storico}
  - Bartolomeo Colleoni
  - Giovanni dalle Bande Nere
  - Francesco Sforza
  - Federico da Montefeltro
  - Cesare Borgia
  - Andrea Doria: {kind: storico}
  - Cortés
  - Pizarro: {kind: storico}
  - Nelson: {kind: storico}
  - Wellington: {kind: storico}
  - Simón Bolívar
  - Custer: {kind: storico}
  - Rommel
  - Patton
  - Montgomery: {kind: storico}
  - Eisenhower
  - Cadorna: {kind: storico}
  - Armando Diaz
  - Radetzky
