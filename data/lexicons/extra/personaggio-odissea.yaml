format: 3
clue: È un personaggio dell'Odissea
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Protagonisti dell'Odissea, Chi compare nell'Odissea]
within: [personaggio-mitologico]

familiar:
  - Ulisse: {kind: mito}
  - Penelope
  - Telemaco
  - Polifemo
  - Circe
  - Calipso
  - Nausicaa
  - Argo
  - Sirene

entries:
  - Proci
  - Antinoo
  - Eurimaco
  - Alcinoo
  - Arete
  - Laerte
  - Anticlea
  - Euriclea
  - Eumeo
  - Eolo
  - Tiresia
  - Scilla
  - Cariddi
  - Atena
  - Poseidone
  - Zeus
  - Ermes
  - Menelao
  - Elena: {kind: mito}
  - Nestore
  - Mentore
  - Euriloco
  - Elpenore
  - Demodoco
  - Femio
  - Lotofagi
  - Lestrigoni
  - Feaci
  - Ciclopi: {kind: altro}
  - Achille: {kind: mito}
  - Agamennone: {kind: mito}
  - Iro
  - Melanzio
  - Filezio
