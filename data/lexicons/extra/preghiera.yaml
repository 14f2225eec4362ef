format: 3
clue: È una preghiera
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Preghiere cristiane, Nomi di preghiere, Orazioni]

familiar:
  - Padre Nostro
  - Ave Maria
  - Gloria: {kind: titolo}
  - Angelo di Dio
  - Eterno riposo
  - Credo
  - Salve Regina
  - Atto di dolore
  - Rosario

entries:
  - Pater Noster: {kind: altro}
  - Gloria al Padre
  - Angelus
  - Magnificat
  - Te Deum
  - Regina Coeli
  - Confesso
  - Agnello di Dio
  - Agnus Dei
  - Santo
  - Atto di fede
  - Atto di speranza
  - Atto di carità
  - Ti adoro
  - Miserere
  - De profundis
  - Benedictus
  - Kyrie
  - Lodi
  - Vespri
  - Compieta
  - Novena
  - Litanie
  - Cantico delle creature
  - Via Crucis
  - Segno della croce
