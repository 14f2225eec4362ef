format: 3
clue: È una località sciistica
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Stazioni sciistiche, Posti dove si va a sciare, Località per la settimana bianca]

familiar:
  - Cortina d'Ampezzo
  - Madonna di Campiglio
  - Courmayeur
  - Livigno
  - Sestriere
  - Cervinia
  - Bormio
  - Roccaraso

entries:
  - Bardonecchia
  - Sauze d'Oulx
  - Limone Piemonte
  - Prato Nevoso
  - La Thuile
  - Pila
  - Gressoney
  - Champoluc
  - Madesimo
  - Aprica
  - Ponte di Legno
  - Tonale: {kind: altro}
  - Folgarida
  - Marilleva
  - Pinzolo
  - Andalo
  - Folgaria
  - Canazei
  - Moena
  - San Martino di Castrozza
  - Ortisei
  - Selva di Val Gardena
  - Val Gardena
  - Corvara
  - Alta Badia
  - Plan de Corones
  - San Candido
  - Arabba
  - Asiago
  - Tarvisio
  - Sappada
  - Piancavallo
  - Abetone
  - Cimone: {kind: citta}
  - Terminillo
  - Campo Felice
  - Campo Imperatore
  - Ovindoli
  - Sankt Moritz: {kind: citta}
  - Zermatt
  - Davos
  - Chamonix
  - Courchevel
  - Val d'Isère
  - Kitzbühel
  - Garmisch
  - Aspen
