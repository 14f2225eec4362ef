format: 3
clue: È una divinità romana
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dei romani, Dei dell'antica Roma, Divinità latine]
within: [personaggio-mitologico]

familiar:
  - Giove: {kind: mito}
  - Giunone
  - Marte
  - Venere
  - Nettuno
  - Minerva
  - Mercurio
  - Diana
  - Apollo
  - Bacco

entries:
  - Vulcano
  - Plutone
  - Saturno
  - Cerere
  - Vesta
  - Cupido
  - Giano
  - Proserpina
  - Fauno
  - Flora
  - Fortuna: {kind: mito}
  - Quirino
  - Bellona
  - Aurora
  - Esculapio
  - Pomona
  - Vertumno
  - Silvano: {kind: mito}
  - Libero
  - Lari
  - Penati
  - Vittoria
  - Concordia
  - Sole: {kind: mito}
  - Luna
  - Tellus
  - Opi: {kind: mito}
  - Termine
  - Maia
  - Orco
  - Latona

disputed:
  - Ercole: {kind: mito}
  - Urano
  - Eolo
  - Mitra
  - Cibele

wrong:
  - Zeus
  - Atena
  - Odino
