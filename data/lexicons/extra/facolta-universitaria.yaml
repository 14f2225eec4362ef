format: 3
clue: È una facoltà universitaria
coverage: partial
theme: scienza
difficulty: hard
source: model-written
inflect: none
nouns: [facoltà]
wordings: [Facoltà universitarie, Facoltà dell'università, Corsi di laurea, Corsi di studio universitari]

familiar:
  - medicina
  - ingegneria
  - giurisprudenza
  - economia
  - architettura
  - lettere
  - psicologia
  - matematica
  - lingue
  - veterinaria

entries:
  - medicina e chirurgia
  - legge: {kind: altro}
  - economia e commercio
  - lettere e filosofia
  - lingue e letterature straniere
  - medicina veterinaria
  - filosofia
  - fisica
  - chimica
  - biologia
  - scienze biologiche: {kind: altro}
  - informatica
  - farmacia
  - agraria
  - scienze agrarie
  - odontoiatria
  - scienze politiche
  - sociologia
  - statistica
  - storia
  - geologia
  - astronomia
  - archeologia
  - antropologia
  - geografia
  - teologia
  - pedagogia
  - scienze della formazione
  - scienze dell'educazione
  - scienze della comunicazione
  - comunicazione: {kind: altro}
  - scienze motorie
  - scienze naturali
  - scienze ambientali
  - scienze forestali
  - scienze del turismo
  - scienze gastronomiche
  - infermieristica
  - fisioterapia
  - ostetricia
  - logopedia
  - dietistica
  - biotecnologie
  - beni culturali
  - design
  - DAMS
  - marketing
  - relazioni internazionali
  - mediazione linguistica
  - servizio sociale
  - enologia
  - urbanistica
  - magistero
  - ingegneria civile
  - ingegneria meccanica
  - ingegneria informatica
  - ingegneria gestionale
  - ingegneria elettronica
  - ingegneria aerospaziale
  - ingegneria biomedica

disputed:
  - belle arti
  - criminologia
  - conservatorio
