format: 3
clue: Ha vinto il Grande Fratello
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Vincitori del Grande Fratello, Vincitori del GF]

familiar:
  - Cristina Plevani: {aliases: [Plevani]}
  - Flavio Montrucchio: {aliases: [Montrucchio]}
  - Floriana Secondi: {aliases: [Floriana, Secondi]}
  - Jonathan Kashanian: {aliases: [Jonathan, Kashanian]}
  - Serena Garitta: {aliases: [Garitta]}
  - Tommaso Zorzi

entries:
  - Augusto De Megni: {aliases: [De Megni]}
  - Milo Coretti: {aliases: [Coretti]}
  - Mario Ferretti: {aliases: [Ferretti]}
  - Ferdi Berisa: {aliases: [Ferdi, Berisa]}
  - Mauro Marin: {aliases: [Marin]}
  - Andrea Cocco: {aliases: [Cocco]}
  - Sabrina Mbarek: {aliases: [Mbarek]}
  - Mirco Petrilli: {aliases: [Petrilli]}
  - Federica Lepanto: {aliases: [Lepanto]}
  - Alberto Mezzetti: {aliases: [Mezzetti]}
  - Martina Nasoni: {aliases: [Nasoni]}
  - Perla Vatiero: {aliases: [Vatiero]}
  - Jessica Morlacchi: {aliases: [Morlacchi]}
  - Alessia Macari: {aliases: [Macari]}
  - Daniele Bossari
  - Walter Nudo: {aliases: [Nudo]}
  - Paola Di Benedetto: {aliases: [Di Benedetto]}
  - Jessica Selassié: {aliases: [Selassié]}
  - Nikita Pelizon: {aliases: [Pelizon]}
