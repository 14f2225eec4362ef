format: 3
clue: È un vampiro famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Vampiri famosi, Nomi di vampiri, Vampiri di libri e film, Vampiri celebri]

familiar:
  - Dracula: {aliases: [Conte Dracula]}
  - Nosferatu: {aliases: [Conte Orlok, Orlok]}
  - Edward Cullen: {aliases: [Edward, Cullen]}
  - Mavis
  - Vampirina
  - Conte Dacula: {aliases: [Dacula]}

entries:
  - Lestat
  - Louis
  - Armand
  - Claudia
  - Carmilla
  - Blade
  - Morbius
  - Alucard
  - Angel
  - Spike
  - Drusilla
  - Damon Salvatore: {aliases: [Damon]}
  - Stefan Salvatore: {aliases: [Stefan]}
  - Klaus Mikaelson: {aliases: [Klaus]}
  - Elena Gilbert
  - Katherine Pierce
  - Bella Swan: {aliases: [Bella]}
  - Alice Cullen: {aliases: [Alice]}
  - Carlisle Cullen: {aliases: [Carlisle]}
  - Jasper
  - Rosalie
  - Emmett
  - Esme
  - Aro
  - Barnabas Collins: {aliases: [Barnabas]}
  - Selene
  - Vampirella
  - Draculaura
  - Marceline
  - Dio Brando
  - Eric Northman
  - Bill Compton
  - Lord Ruthven
  - Conte von Count
  - Astarion

disputed:
  - Vlad: {aliases: [Vlad l'Impalatore]}
  - Dampyr
