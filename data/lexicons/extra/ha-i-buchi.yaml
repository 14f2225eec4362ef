format: 3
clue: Ha i buchi
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose bucate, Cose con i fori, È bucherellato]
within: [cosa]

familiar:
  - scolapasta
  - groviera
  - ciambella
  - bottone
  - flauto
  - spugna
  - rete
  - naso
  - calzino
  - colino

entries:
  - emmental
  - grattugia
  - setaccio
  - schiumarola
  - imbuto
  - saliera
  - annaffiatoio
  - doccia
  - lavandino
  - tombino
  - presa
  - serratura
  - ago
  - cintura
  - scarpa
  - maglietta
  - jeans
  - pizzo
  - maschera
  - orecchio
  - anello
  - perlina
  - rondella
  - dado
  - CD
  - disco
  - salvagente
  - canestro
  - racchetta
  - palla da bowling
  - biliardo
  - campo da golf
  - chitarra
  - ocarina
  - fischietto
  - temperino
  - salvadanaio
  - cannuccia
  - tubo
  - bucatini
  - maccheroni
  - tarallo
  - cracker
  - mattone
  - alveare
  - pomice
  - zanzariera
  - cestello
  - strada
