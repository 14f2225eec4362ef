format: 3
clue: È uno strumento da laboratorio
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Attrezzatura da laboratorio, Oggetti del laboratorio di chimica, Si trova in un laboratorio di scienze]
within: [cosa]

familiar:
  - provetta
  - microscopio
  - becher
  - pipetta
  - ampolla
  - bilancia
  - vetrino
  - beuta

entries:
  - matraccio
  - buretta
  - cilindro graduato
  - pallone
  - alambicco
  - imbuto
  - becco Bunsen
  - capsula di Petri
  - centrifuga
  - agitatore
  - mortaio
  - pestello
  - crogiolo
  - spatola
  - pinza
  - spruzzetta
  - contagocce
  - termometro
  - cartina al tornasole
  - portaprovette
  - cappa
  - autoclave
  - lente
  - siringa
  - camice
  - guanto
  - bacchetta di vetro
  - vetrino da orologio
  - piastra
  - fornello
  - treppiede
  - reticella
  - sostegno
  - distillatore
  - condensatore
  - refrigerante
  - essiccatore
  - storta
  - fiala
  - flacone
  - filtro
  - carta da filtro
  - setaccio
  - bisturi
  - pinzetta
  - ansa
  - incubatore
  - stufa
  - muffola
  - termostato
  - spettrometro
  - calorimetro
  - densimetro
  - dinamometro
  - manometro
  - oscilloscopio
  - voltmetro
  - cronometro
  - calibro
  - occhiali protettivi
  - mascherina
