format: 3
clue: È un eroe della mitologia greca
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Eroi greci, Eroi dei miti greci, Eroi dell'antica Grecia]
within: [personaggio-mitologico]

familiar:
  - Achille: {kind: mito}
  - Ulisse: {kind: mito}
  - Ercole: {kind: mito}
  - Ettore: {kind: mito}
  - Teseo
  - Perseo
  - Giasone
  - Enea

entries:
  - Aiace: {kind: mito}
  - Agamennone: {kind: mito}
  - Menelao
  - Patroclo
  - Diomede: {kind: mito}
  - Paride
  - Nestore
  - Orfeo
  - Bellerofonte
  - Edipo
  - Cadmo
  - Castore
  - Polluce
  - Atalanta
  - Meleagro
  - Peleo
  - Oreste
  - Filottete
  - Neottolemo: {kind: mito}
  - Prometeo
  - Dedalo
  - Icaro
  - Telemaco
