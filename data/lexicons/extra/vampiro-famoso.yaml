format: 3
clue: È un vampiro famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Vampiri famosi, Nomi di vampiri, Vampiri di libri e film, Vampiri celebri]

familiar:
  - Dracula
  - Nosferatu
  - Edward Cullen
  - Mavis
  - Vampirina
  - Conte Dacula

entries:
  - Conte Dracula: {kind: altro}
  - Conte Orlok
  - Orlok: {kind: altro}
  - Edward: {kind: altro}
  - Cullen
  - Dacula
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
  - Damon Salvatore
  - Stefan Salvatore
  - Klaus Mikaelson
  - Elena Gilbert
  - Katherine Pierce
  - Bella Swan
  - Alice Cullen
  - Carlisle Cullen
  - Jasper
  - Rosalie
  - Emmett
  - Esme
  - Aro
  - Barnabas Collins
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
  - Vlad
  - Vlad l'Impalatore: {kind: altro}
  - Dampyr
