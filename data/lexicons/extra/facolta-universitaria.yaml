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
  - medicina: {aliases: [medicina e chirurgia]}
  - ingegneria
  - giurisprudenza: {aliases: [legge]}
  - economia: {aliases: [economia e commercio]}
  - architettura
  - lettere: {aliases: [lettere e filosofia]}
  - psicologia
  - matematica
  - lingue: {aliases: [lingue e letterature straniere]}
  - veterinaria: {aliases: [medicina veterinaria]}

entries:
  - filosofia
  - fisica
  - chimica
  - biologia: {aliases: [scienze biologiche]}
  - informatica
  - farmacia
  - agraria: {aliases: [scienze agrarie]}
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
  - scienze della comunicazione: {aliases: [comunicazione]}
  - scienze motorie
  - scienze naturali
  - scienze ambientali
  - scienze forestali
  - scienze del turismo
  - scienze gastronomiche
  - infermieristica: {aliases: [scienze infermieristiche]}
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
