format: 3
clue: È un abitante di Paperopoli
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Abitanti di Paperopoli, Personaggi di Paperopoli, Vive a Paperopoli]
within: [personaggio-disney]

familiar:
  - Paperino: {kind: personaggio}
  - Zio Paperone: {kind: personaggio}
  - Paperina: {kind: personaggio}
  - Qui
  - Quo
  - Qua
  - Gastone: {kind: personaggio}
  - Paperoga
  - Archimede
  - Nonna Papera
  - Banda Bassotti: {kind: personaggio}

entries:
  - Ciccio
  - Rockerduck
  - Paperinik
  - Paperinika
  - Pico de Paperis
  - Brigitta
  - Filo Sganga
  - Battista
  - Miss Paperett
  - Edi
  - Anacleto Mitraglia
  - Nonno Bassotto
  - Lusky
  - Emy
  - Ely
  - Evy
  - Paperetta Yè-Yè
  - Gran Mogol
  - Giovani Marmotte
  - Jet McQuack
  - Gaia
  - Bum Bum Ghigno
  - Sgrizzo
  - Pennino
  - Malachia
  - Fantomius
  - Umperio Bogarto
  - Newton Pitagorico

disputed:
  - Amelia: {kind: personaggio}
  - Cuordipietra Famedoro
  - Dinamite Bla
  - Doretta Doremì

wrong:
  - Topolino: {kind: personaggio}
  - Minni
  - Pippo: {kind: personaggio}
  - Gambadilegno
  - Clarabella
