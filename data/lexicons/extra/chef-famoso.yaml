format: 3
clue: È uno chef famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Cuochi famosi, Chef della TV, Cuochi celebri, Chef, Grandi cuochi]
within: [personaggio-famoso]

familiar:
  - Antonino Cannavacciuolo: {kind: altro}
  - Carlo Cracco: {kind: altro}
  - Bruno Barbieri: {kind: altro}
  - Alessandro Borghese: {kind: altro}
  - Gordon Ramsay: {kind: altro}
  - Giorgio Locatelli: {kind: altro}
  - Massimo Bottura: {kind: altro}

entries:
  - Cannavacciuolo: {kind: altro}
  - Cracco
  - Barbieri
  - Borghese
  - Ramsay
  - Locatelli
  - Bottura: {kind: altro}
  - Gualtiero Marchesi: {kind: altro}
  - Marchesi
  - Gianfranco Vissani: {kind: altro}
  - Vissani: {kind: altro}
  - Davide Oldani: {kind: altro}
  - Oldani
  - Iginio Massari: {kind: altro}
  - Massari
  - Ernst Knam: {kind: altro}
  - Knam: {kind: altro}
  - Damiano Carrara: {kind: altro}
  - Antonia Klugmann: {kind: altro}
  - Niko Romito: {kind: altro}
  - Heinz Beck: {kind: altro}
  - Massimiliano Alajmo: {kind: altro}
  - Enrico Bartolini: {kind: altro}
  - Mauro Uliassi: {kind: altro}
  - Gennaro Esposito: {kind: altro}
  - Simone Rugiati: {kind: altro}
  - Giorgione
  - Max Mariola: {kind: altro}
  - Jamie Oliver: {kind: altro}
  - Alain Ducasse: {kind: altro}
  - Paul Bocuse: {kind: altro}
  - Ferran Adrià: {kind: altro}
  - Anthony Bourdain: {kind: altro}
  - Julia Child: {kind: altro}
  - Escoffier: {kind: altro}
  - Romito: {kind: altro}
  - Alajmo
  - Uliassi
  - Enrico Crippa: {kind: altro}
  - Chicco Cerea
  - Moreno Cedroni: {kind: altro}
  - Nadia Santini
  - Rugiati: {kind: altro}
  - Sal De Riso: {kind: altro}
  - Gino Sorbillo: {kind: altro}
  - Sorbillo: {kind: altro}
  - Ducasse: {kind: altro}
  - Bocuse: {kind: altro}
  - Auguste Escoffier: {kind: altro}
  - Joël Robuchon
  - René Redzepi
  - Marco Pierre White

disputed:
  - Joe Bastianich: {kind: altro}
  - Bastianich: {kind: altro}
  - Benedetta Rossi: {kind: altro}
  - Benedetta Parodi: {kind: altro}
  - Pellegrino Artusi: {kind: altro}
  - Artusi
  - Suor Germana: {kind: altro}
  - Salt Bae: {kind: altro}
