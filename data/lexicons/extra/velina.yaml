format: 3
clue: È stata una velina di Striscia la notizia
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Veline, Veline di Striscia la notizia, Ex veline]

familiar:
  - Elisabetta Canalis
  - Maddalena Corvaglia: {aliases: [Corvaglia]}
  - Melissa Satta
  - Giorgia Palmas: {aliases: [Palmas]}
  - Federica Nargi: {aliases: [Nargi]}
  - Costanza Caracciolo: {aliases: [Caracciolo]}

entries:
  - Elena Barolo: {aliases: [Barolo]}
  - Thais Wiggers: {aliases: [Thais, Wiggers]}
  - Miriana Trevisan: {aliases: [Trevisan]}
  - Laura Freddi: {aliases: [Freddi]}
  - Alessia Merz: {aliases: [Merz]}
  - Cristina Quaranta: {aliases: [Quaranta]}
  - Roberta Lanfranchi: {aliases: [Lanfranchi]}
  - Marina Graziani: {aliases: [Graziani]}
  - Alessia Mancini: {aliases: [Mancini]}
  - Vera Atyushkina: {aliases: [Atyushkina]}
  - Lucia Galeone: {aliases: [Galeone]}
  - Veridiana Mallmann: {aliases: [Mallmann]}
  - Shaila Gatta: {aliases: [Gatta]}
  - Mikaela Neaze Silva: {aliases: [Mikaela, Silva]}
  - Ludovica Frasca: {aliases: [Frasca]}
  - Irene Cioni: {aliases: [Cioni]}
  - Giulia Calcaterra: {aliases: [Calcaterra]}
  - Alessia Reato: {aliases: [Reato]}
  - Giulia Pelagatti: {aliases: [Pelagatti]}
  - Talisa Ravagnani: {aliases: [Ravagnani]}
  - Anastasia Ronca: {aliases: [Ronca]}
  - Cosmary Fasanelli: {aliases: [Fasanelli]}
  - Fanny Cadeo: {aliases: [Cadeo]}
  - Cecilia Belli: {aliases: [Belli]}
