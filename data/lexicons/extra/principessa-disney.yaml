format: 3
clue: È una principessa Disney
coverage: common
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Nomi di principesse Disney, Principesse dei film Disney]
within: [personaggio-disney]

familiar:
  - Biancaneve: {kind: personaggio}
  - Cenerentola: {kind: personaggio}
  - Aurora: {kind: personaggio}
  - Ariel: {kind: personaggio}
  - Belle
  - Jasmine
  - Pocahontas
  - Mulan
  - Tiana
  - Rapunzel: {kind: personaggio}
  - Merida
  - Vaiana: {kind: personaggio}
  - Elsa
  - Anna

entries:
  - Raya
  - Sofia: {kind: personaggio}
  - Elena di Avalor: {kind: personaggio}
  - Kida
  - Ailin
  - Vanellope
  - Melody

disputed:
  - Esmeralda
  - Megara
  - Alice: {kind: personaggio}
  - Trilli
  - Jane
  - Giselle
  - Mirabel
  - Asha
  - Nala
  - Kiara
  - Leia
  - Giglio Tigrato
  - Lady Marian

wrong:
  - Fiona
  - Peach
