format: 3
clue: È una dinastia
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Casate, Famiglie nobili, Casate nobiliari, Dinastie della storia, Dinastie reali]

familiar:
  - Savoia
  - Medici
  - Borbone
  - Asburgo
  - Windsor
  - Tudor
  - Sforza
  - Romanov

entries:
  - Visconti
  - Gonzaga
  - Este
  - Estensi: {kind: altro}
  - Borgia
  - Farnese
  - Della Scala
  - Scaligeri
  - Montefeltro
  - Malatesta
  - Orsini
  - Colonna
  - Barberini
  - Borghese
  - Doria
  - Grimaldi
  - Angioini
  - Aragonesi
  - Svevi: {kind: altro}
  - Hohenstaufen
  - Altavilla
  - Carolingi
  - Merovingi
  - Capetingi
  - Valois
  - Bonaparte
  - Stuart
  - Plantageneti
  - York
  - Lancaster
  - Hannover
  - Hohenzollern
  - Orange: {kind: altro}
  - Braganza
  - Giulio-Claudia
  - Flavi: {kind: altro}
  - Severi
  - Antonini
  - Tolomei
  - Ming
  - Qing
  - Han
  - Tang
  - Omayyadi
  - Abbasidi
  - Lorena
