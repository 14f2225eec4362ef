format: 3
clue: È stata una velina di Striscia la notizia
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Veline, Veline di Striscia la notizia, Ex veline]

familiar:
  - Elisabetta Canalis
  - Maddalena Corvaglia
  - Melissa Satta
  - Giorgia Palmas
  - Federica Nargi
  - Costanza Caracciolo

entries:
  - Corvaglia
  - Palmas: {kind: altro}
  - Nargi
  - Caracciolo: {kind: altro}
  - Elena Barolo
  - Barolo: {kind: altro}
  - Thais Wiggers
  - Miriana Trevisan
  - Trevisan: {kind: altro}
  - Laura Freddi
  - Freddi
  - Alessia Merz
  - Cristina Quaranta
  - Roberta Lanfranchi
  - Marina Graziani
  - Alessia Mancini
  - Vera Atyushkina
  - Lucia Galeone
  - Veridiana Mallmann
  - Shaila Gatta
  - Gatta: {kind: altro}
  - Mikaela Neaze Silva
  - Ludovica Frasca
  - Irene Cioni
  - Giulia Calcaterra
  - Alessia Reato
  - Giulia Pelagatti
  - Talisa Ravagnani
  - Anastasia Ronca
  - Cosmary Fasanelli
  - Fanny Cadeo
  - Cecilia Belli
