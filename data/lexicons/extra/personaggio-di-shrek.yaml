format: 3
clue: È un personaggio di Shrek
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Shrek, Amici e nemici di Shrek]
within: [personaggio-dei-cartoni]

familiar:
  - Shrek
  - Fiona
  - Ciuchino
  - Gatto con gli stivali
  - Lord Farquaad
  - Draghessa
  - Zenzy
  - Pinocchio

entries:
  - drago
  - Principe Azzurro
  - Azzurro
  - Fata Madrina
  - Re Harold
  - Regina Lillian
  - Tremotino: {kind: personaggio}
  - Artie
  - Arthur
  - Merlino: {kind: personaggio}
  - Tre porcellini
  - Tre topi ciechi
  - Lupo
  - Specchio magico
  - Doris
  - Robin Hood: {kind: personaggio}
  - Biancaneve: {kind: personaggio}
  - Cenerentola: {kind: personaggio}
  - Raperonzolo
  - Bella addormentata
  - Capitan Uncino: {kind: personaggio}
  - Pifferaio magico
