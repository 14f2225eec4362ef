format: 3
clue: È una divinità greca
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dei greci, Dei dell'Olimpo, Dei dell'antica Grecia, Divinità dell'Olimpo, Dei della mitologia greca]
within: [personaggio-mitologico]

familiar:
  - Zeus
  - Era
  - Poseidone
  - Atena
  - Apollo
  - Afrodite
  - Ares
  - Ade: {kind: mito}
  - Artemide
  - Ermes

entries:
  - Efesto
  - Demetra
  - Dioniso
  - Estia
  - Persefone: {kind: mito}
  - Eros
  - Pan
  - Crono
  - Rea
  - Urano
  - Gea
  - Elio: {kind: mito}
  - Selene
  - Eos
  - Eolo
  - Nike: {kind: mito}
  - Nemesi
  - Iride: {kind: mito}
  - Ebe
  - Ecate
  - Eris
  - Ipno
  - Morfeo
  - Thanatos
  - Asclepio
  - Igea
  - Temi
  - Teti: {kind: mito}
  - Anfitrite
  - Tritone
  - Nereo
  - Proteo
  - Oceano
  - Latona
  - Tiche
  - Caos
  - Nyx: {kind: mito}
  - Erebo
  - Borea
  - Zefiro
  - Mnemosine
  - Meti
  - Fobos
  - Deimos
  - Priapo
  - Dike
  - Armonia
  - Iperione

disputed:
  - Eracle
  - Prometeo
  - Atlante
  - Psiche
  - Circe
  - Calipso
  - Giove: {kind: mito}
  - Giunone
  - Nettuno
  - Minerva
  - Venere
  - Marte
  - Mercurio
  - Diana
  - Vulcano
  - Bacco
  - Plutone
  - Cupido

wrong:
  - Odino
  - Thor
  - Anubi
  - Ulisse: {kind: mito}
