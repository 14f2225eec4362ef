format: 2
clue: È una fonte di energia
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Fonti energetiche, Tipi di energia, Forme di energia]

familiar:
  - sole
  - vento
  - acqua
  - petrolio
  - carbone
  - gas
  - nucleare
  - elettrica

entries:
  - solare
  - eolica
  - idroelettrica
  - elettricità
  - metano
  - uranio
  - geotermica
  - biomassa
  - biogas
  - legna
  - idrogeno
  - marea
  - onda
  - fotovoltaico
  - benzina
  - gasolio
  - termica
  - calore
  - cinetica
  - potenziale
  - meccanica
  - chimica
  - luminosa
  - fuoco
  - vapore
