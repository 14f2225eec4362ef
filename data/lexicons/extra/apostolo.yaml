format: 3
clue: È un apostolo
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [I dodici apostoli, Apostoli di Gesù]

familiar:
  - Pietro
  - Giovanni
  - Matteo
  - Giuda
  - Tommaso
  - Andrea
  - Giacomo

entries:
  - San Pietro: {kind: storico}
  - Simon Pietro: {kind: storico}
  - San Giovanni: {kind: storico}
  - San Matteo: {kind: storico}
  - Levi
  - San Tommaso: {kind: storico}
  - Sant'Andrea
  - Giacomo il Maggiore
  - Giacomo il Minore
  - Giacomo di Alfeo
  - Filippo
  - San Filippo: {kind: storico}
  - Bartolomeo
  - Natanaele
  - San Bartolomeo
  - Simone
  - Simone lo Zelota
  - Simone il Cananeo
  - Taddeo
  - Giuda Taddeo
  - Mattia

disputed:
  - Paolo: {kind: storico}
  - Barnaba

wrong:
  - Luca
  - Marco
