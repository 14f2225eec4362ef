format: 3
clue: È un eroe della mitologia
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Eroi mitologici, Eroe dei miti, Eroe della mitologia antica]
within: [personaggio-mitologico]

familiar:
  - Ercole: {kind: mito}
  - Achille: {kind: mito}
  - Ulisse: {kind: mito}
  - Ettore: {kind: mito}
  - Enea
  - Teseo
  - Perseo
  - Giasone

entries:
  - Aiace: {kind: mito}
  - Agamennone: {kind: mito}
  - Menelao
  - Patroclo
  - Diomede: {kind: mito}
  - Paride
  - Nestore
  - Filottete
  - Neottolemo: {kind: mito}
  - Telemaco
  - Bellerofonte
  - Orfeo
  - Edipo
  - Cadmo
  - Castore
  - Polluce
  - Meleagro
  - Atalanta
  - Peleo
  - Oreste
  - Pentesilea
  - Romolo
  - Remo
  - Turno
  - Camilla
  - Eurialo
  - Niso
  - Gilgamesh
  - Enkidu
  - Sigfrido: {kind: mito}
  - Beowulf
  - Cú Chulainn
  - Rama
  - Arjuna

disputed:
  - Prometeo
  - Icaro
  - Dedalo
  - Re Artù
  - Lancillotto
  - Thor
  - Maui
  - Sansone

wrong:
  - Zeus
  - Afrodite
  - Poseidone
  - Era
