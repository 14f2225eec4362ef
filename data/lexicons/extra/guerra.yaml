format: 2
clue: È una guerra della storia
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Guerre, Guerre famose, Conflitti storici]

familiar:
  - Prima guerra mondiale
  - Seconda guerra mondiale
  - Guerra fredda
  - Guerra del Vietnam
  - Guerra di Troia
  - Guerre puniche
  - Guerra dei cent'anni

entries:
  - Vietnam
  - Troia
  - Guerre persiane
  - Guerra del Peloponneso
  - Guerre galliche
  - Guerre sannitiche
  - Crociate
  - Guerra delle due rose
  - Guerra dei trent'anni
  - Guerra dei sette anni
  - Guerre napoleoniche
  - Guerra d'indipendenza
  - Guerra d'indipendenza americana
  - Guerra di secessione
  - Guerra di Crimea
  - Guerra franco-prussiana
  - Guerra dell'oppio
  - Guerra boera
  - Guerra di Libia
  - Guerra d'Etiopia
  - Guerra civile spagnola
  - Guerra di Corea
  - Guerra d'Algeria
  - Guerra dei sei giorni
  - Guerra del Kippur
  - Guerra delle Falkland
  - Guerra del Golfo
  - Guerra in Iraq
  - Guerra in Afghanistan
  - Guerra del Kosovo
  - Guerre balcaniche
  - Guerra in Ucraina
  - Guerra di successione spagnola
  - Guerra russo-giapponese
