format: 3
clue: È una medicina
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Farmaci, Medicinali, Nomi di medicine, Tipi di farmaci]

familiar:
  - Aspirina: {kind: altro}
  - Tachipirina: {kind: altro}
  - antibiotico
  - sciroppo
  - Oki
  - Moment: {kind: altro}
  - paracetamolo
  - ibuprofene
  - cortisone

entries:
  - Brufen: {kind: altro}
  - Nurofen: {kind: altro}
  - Aulin
  - Voltaren: {kind: altro}
  - Buscopan: {kind: altro}
  - Maalox: {kind: altro}
  - Gaviscon: {kind: altro}
  - Imodium: {kind: altro}
  - Enterogermina: {kind: altro}
  - Augmentin
  - Bentelan
  - Ventolin
  - Zirtec
  - Efferalgan
  - Novalgina
  - Toradol
  - Plasil
  - Fluimucil: {kind: altro}
  - Vivin C: {kind: altro}
  - Valium
  - Xanax
  - Tavor
  - Eutirox
  - penicillina
  - amoxicillina
  - insulina
  - morfina
  - eparina
  - antidolorifico
  - analgesico
  - antinfiammatorio
  - antistaminico
  - antipiretico
  - antiacido
  - antidepressivo
  - ansiolitico
  - sonnifero
  - lassativo
  - diuretico
  - vaccino
  - collirio
  - pomata
  - supposta
  - pastiglia
  - compressa
  - pillola
