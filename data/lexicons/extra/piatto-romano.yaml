format: 3
clue: È un piatto della cucina romana
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Piatti della cucina romana, Piatti romani, Piatti tipici romani, Specialità romane, Piatti tipici di Roma]
within: [cibo]

familiar:
  - carbonara: {aliases: [spaghetti alla carbonara], kind: piatto}
  - amatriciana: {aliases: [bucatini all'amatriciana]}
  - cacio e pepe: {aliases: [tonnarelli cacio e pepe]}
  - gricia: {aliases: [pasta alla gricia]}
  - supplì
  - saltimbocca: {aliases: [saltimbocca alla romana]}
  - abbacchio: {aliases: [abbacchio a scottadito]}
  - porchetta
  - maritozzo

entries:
  - coda alla vaccinara  # ok: spelling
  - carciofi alla giudia
  - carciofi alla romana
  - trippa: {aliases: [trippa alla romana]}
  - pajata: {aliases: [rigatoni con la pajata]}
  - coratella
  - puntarelle
  - gnocchi alla romana
  - arrabbiata: {aliases: [penne all'arrabbiata]}
  - fettuccine Alfredo
  - fettuccine alla papalina
  - pasta e ceci
  - pasta alla zozzona
  - stracciatella: {kind: altro}
  - vignarola
  - pollo con i peperoni: {aliases: [pollo alla romana]}
  - filetti di baccalà: {aliases: [baccalà fritto]}
  - fiori di zucca fritti: {aliases: [fiori di zucca]}
  - cicoria ripassata
  - pomodori col riso
  - involtini alla romana
  - picchiapò
  - fagioli con le cotiche
  - broccoli e arzilla
  - fave e pecorino
  - pinsa
  - pizza bianca
  - pizza romana
  - crostata ricotta e visciole
  - grattachecca
  - pangiallo
  - animelle
  - garofolato

disputed:
  - bruschetta
  - mozzarella in carrozza
  - trapizzino
  - puttanesca
