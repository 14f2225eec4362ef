format: 3
clue: È un giudice di MasterChef Italia
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Giudici di MasterChef Italia, Giudici di MasterChef]
within: [personaggio-famoso]

familiar:
  - Bruno Barbieri
  - Antonino Cannavacciuolo
  - Carlo Cracco
  - Joe Bastianich
  - Giorgio Locatelli
  - Antonia Klugmann

disputed:
  - Iginio Massari
  - Gordon Ramsay
  - Alessandro Borghese
  - Lidia Bastianich
  - Chiara Pavan

entries:
  - Klugmann
