format: 3
clue: È un nome per un gatto
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Nomi per gatti, Nomi di gatti, Come chiamare un gatto]

familiar:
  - Micio
  - Fuffi: {kind: altro}
  - Romeo
  - Luna
  - Felix
  - Tom
  - Minù
  - Birba
  - Pallina
  - Silvestro
  - Garfield

entries:
  - Artù: {kind: nome}
  - Briciola
  - Chicca
  - Cleo
  - Duchessa
  - Figaro
  - Fiocco
  - Gigio
  - Isidoro
  - Kitty
  - Leo
  - Lilli
  - Lulù
  - Macchia
  - Matisse: {kind: altro}
  - Mia
  - Micia
  - Milù
  - Mimì
  - Minerva
  - Nala
  - Nerina
  - Nerone: {kind: nome}
  - Neve
  - Nuvola
  - Oliver
  - Ombra
  - Oscar
  - Pepe
  - Perla
  - Pucci
  - Salem
  - Simba: {kind: altro}
  - Sissi
  - Stella
  - Tigre
  - Tigro
  - Trilly: {kind: altro}
  - Zorro
