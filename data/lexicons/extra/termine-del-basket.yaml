format: 2
clue: È una parola del basket
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Termini del basket, Parole della pallacanestro, Ha a che fare con il basket]

familiar:
  - canestro
  - palleggio
  - schiacciata
  - tiro libero
  - rimbalzo
  - tripla
  - tabellone
  - palla

entries:
  - tiro da tre
  - stoppata
  - assist
  - terzo tempo
  - passi
  - doppio palleggio
  - fallo
  - sfondamento
  - blocco
  - pick and roll
  - alley-oop
  - gancio
  - contropiede
  - palla a due
  - time-out
  - quarto
  - lunetta
  - area
  - ferro
  - retina
  - parquet
  - playmaker
  - pivot
  - guardia
  - ala
  - quintetto
  - zona
  - pressing
  - sirena
  - playoff
  - NBA
  - canotta
  - passaggio
  - arbitro
  - tiro
  - bomba: {kind: altro}
  - arresto
  - finta
  - crossover
  - penetrazione
  - entrata
  - taglio
  - raddoppio
  - marcatura
  - difesa
  - attacco
  - rimessa
  - possesso
  - infrazione
  - bonus
  - supplementare
  - punti
  - perimetro
  - post
  - centro
  - coach
  - allenatore
  - panchina
  - cambio
  - schema
  - cesto
  - pallone
  - campo
  - palazzetto
