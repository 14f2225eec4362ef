format: 2
clue: È un evento sportivo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Manifestazioni sportive, Competizioni sportive, Gare sportive famose]

familiar:
  - Olimpiadi
  - Mondiali
  - Giro d'Italia
  - Tour de France
  - Wimbledon
  - Champions League
  - Europei
  - Super Bowl
  - Gran Premio

entries:
  - Paralimpiadi
  - Olimpiadi invernali
  - Universiadi
  - Giochi del Mediterraneo
  - Vuelta
  - Milano-Sanremo
  - Parigi-Roubaix
  - Giro di Lombardia
  - Roland Garros
  - US Open
  - Australian Open
  - Internazionali d'Italia
  - ATP Finals
  - Coppa Davis
  - Sei Nazioni
  - America's Cup
  - Barcolana
  - Ryder Cup
  - Maratona di New York
  - Golden Gala
  - Marcialonga
  - Dakar
  - "24 Ore di Le Mans"
  - Mille Miglia
  - "500 Miglia di Indianapolis"
  - Motomondiale
  - Formula 1
  - Serie A
  - Coppa Italia
  - Europa League
  - NBA Finals
  - Eurolega
  - Palio di Siena
  - derby
  - Ironman
  - campionato
  - torneo
  - maratona
  - regata
  - rally
  - finale
  - playoff
  - Supercoppa
  - Libertadores
  - MotoGP
  - Tirreno-Adriatico
  - Liegi-Bastogne-Liegi
  - Stramilano
  - WrestleMania
  - Masters: {kind: altro}
  - Vasaloppet
