format: 3
clue: È una divinità egizia
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dei egizi, Dei egiziani, Dei dell'antico Egitto]
within: [personaggio-mitologico]

familiar:
  - Ra
  - Anubi
  - Osiride
  - Iside: {kind: mito}
  - Horus
  - Seth: {kind: mito}
  - Amon

entries:
  - Thot
  - Bastet
  - Hathor
  - Sobek
  - Ptah
  - Maat
  - Nut
  - Geb
  - Shu
  - Tefnut
  - Nefti
  - Sekhmet
  - Aton
  - Atum
  - Khnum
  - Khepri
  - Khonsu
  - Mut
  - Bes
  - Api
  - Hapi
  - Apopi: {kind: mito}
  - Neith
  - Min
  - Montu
  - Serapide
  - Selkis
  - Nun
  - Tueret
  - Ammit
