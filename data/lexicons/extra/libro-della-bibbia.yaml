format: 3
clue: È un libro della Bibbia
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Libri biblici, Libri dell'Antico e del Nuovo Testamento]

familiar:
  - Genesi
  - Esodo
  - Apocalisse
  - Salmi
  - Vangelo
  - Atti degli Apostoli

entries:
  - Atti
  - Levitico
  - Numeri
  - Deuteronomio
  - Giosuè
  - Giudici: {kind: altro}
  - Rut
  - Samuele
  - Re
  - Cronache
  - Esdra
  - Neemia
  - Tobia
  - Giuditta
  - Ester
  - Maccabei
  - Giobbe
  - Proverbi
  - Qoelet: {kind: titolo}
  - Cantico dei Cantici
  - Sapienza
  - Siracide
  - Isaia
  - Geremia
  - Lamentazioni
  - Baruc
  - Ezechiele
  - Daniele
  - Osea
  - Gioele
  - Amos
  - Abdia
  - Giona
  - Michea
  - Naum
  - Abacuc
  - Sofonia
  - Aggeo
  - Zaccaria
  - Malachia
  - Vangelo di Matteo
  - Matteo
  - Vangelo di Marco
  - Marco: {kind: titolo}
  - Vangelo di Luca
  - Luca: {kind: titolo}
  - Vangelo di Giovanni
  - Giovanni
  - Lettera ai Romani
  - Romani
  - Lettera ai Corinzi
  - Galati
  - Efesini
  - Filippesi
  - Colossesi
  - Tessalonicesi
  - Timoteo
  - Tito
  - Filemone
  - Ebrei
  - Giacomo
  - Pietro
  - Giuda: {kind: titolo}

disputed:
  - Antico Testamento
  - Nuovo Testamento
  - Pentateuco
  - Lettere
