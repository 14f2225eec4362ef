format: 3
clue: È una divinità indù
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dei indiani, Divinità induiste, Dei dell'induismo]
within: [personaggio-mitologico]

familiar:
  - Shiva: {kind: mito}
  - Vishnu
  - Brahma
  - Ganesh
  - Krishna
  - Kali

entries:
  - Rama
  - Lakshmi
  - Parvati
  - Sarasvati
  - Durga
  - Hanuman
  - Indra
  - Agni
  - Surya
  - Varuna
  - Yama
  - Kama
  - Sita
  - Radha
  - Shakti
  - Kartikeya
  - Vayu
  - Ganga
  - Rudra

disputed:
  - Buddha
