format: 3
clue: È un personaggio dei fumetti di Topolino
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Personaggi di Topolino, Personaggi di Topolinia e Paperopoli, Personaggi dei fumetti Disney, Personaggi del mondo di Topolino]
within: [personaggio-disney]

familiar:
  - Topolino: {kind: personaggio}
  - Minni
  - Pippo: {kind: personaggio}
  - Pluto
  - Paperino: {kind: personaggio}
  - Paperina
  - Zio Paperone
  - Qui
  - Quo
  - Qua
  - Gastone: {kind: personaggio}
  - Gambadilegno
  - Archimede: {kind: personaggio}
  - Nonna Papera

entries:
  - Clarabella
  - Orazio
  - Commissario Basettoni
  - Manetta
  - Macchia Nera
  - Eta Beta
  - Tip
  - Tap
  - Trudy
  - Indiana Pipps
  - Super Pippo
  - Gilberto
  - Zapotec
  - Marlin
  - Rock Sassi
  - Atomino Bip Bip
  - Paperoga
  - Paperinik
  - Ciccio
  - Pico de Paperis
  - Rockerduck
  - Amelia: {kind: personaggio}
  - Banda Bassotti
  - Brigitta
  - Filo Sganga
  - Battista
  - Edi
  - Cuordipietra Famedoro
  - Jet McQuack
  - Emy
  - Ely
  - Evy
  - Paperetta Yè-Yè
  - Anacleto Mitraglia
  - Doretta Doremì
  - Miss Paperett
  - Cip
  - Ciop
