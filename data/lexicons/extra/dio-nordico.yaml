format: 3
clue: È una divinità nordica
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dei nordici, Divinità norrene, Dei vichinghi, Dei della mitologia nordica, Dei di Asgard]
within: [personaggio-mitologico]

familiar:
  - Odino
  - Thor
  - Loki
  - Freya: {kind: mito}

entries:
  - Wotan
  - Freyja
  - Frigg
  - Frigga
  - Baldr
  - Baldur
  - Tyr
  - Heimdall
  - Freyr
  - Hel
  - Sif
  - Njord
  - Idun
  - Bragi
  - Vidar
  - Vali
  - Hodr
  - Ullr
  - Forseti
  - Skadi
  - Aegir
  - Ran
  - Magni
  - Modi
  - Nanna
  - Sigyn

disputed:
  - Mimir
  - Ymir
  - Fenrir
