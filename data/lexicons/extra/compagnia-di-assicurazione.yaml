format: 3
clue: È una compagnia di assicurazioni
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Assicurazioni, Compagnie assicurative, Nomi di assicurazioni]

familiar:
  - Generali
  - Allianz
  - Unipol
  - AXA
  - Zurich: {kind: marca}
  - Cattolica
  - Reale Mutua

entries:
  - UnipolSai
  - Sara
  - Vittoria
  - Groupama
  - Genertel
  - Genialloyd
  - Linear
  - Prima
  - Verti
  - Direct Line
  - ConTe
  - Quixa
  - Alleanza
  - Itas
  - Helvetia
  - HDI
  - Poste Vita
  - Toro
  - RAS
  - SAI
  - Fondiaria
  - INA Assitalia
  - Lloyd Adriatico
  - Lloyd's
  - Aviva
  - Europ Assistance
  - MetLife
  - Mapfre
