format: 3
clue: È un piatto della cucina romana
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Piatti della cucina romana, Piatti romani, Piatti tipici romani, Specialità romane, Piatti tipici di Roma]
within: [cibo]

familiar:
  - carbonara: {kind: piatto}
  - amatriciana
  - cacio e pepe
  - gricia
  - supplì
  - saltimbocca
  - abbacchio
  - porchetta
  - maritozzo

entries:
  - spaghetti alla carbonara: {kind: altro}
  - tonnarelli cacio e pepe: {kind: altro}
  - pasta alla gricia: {kind: altro}
  - saltimbocca alla romana: {kind: altro}
  - abbacchio a scottadito: {kind: altro}
  - coda alla vaccinara  # ok: spelling
  - carciofi alla giudia
  - carciofi alla romana
  - trippa
  - trippa alla romana: {kind: altro}
  - pajata
  - rigatoni con la pajata: {kind: altro}
  - coratella
  - puntarelle
  - gnocchi alla romana
  - arrabbiata
  - penne all'arrabbiata: {kind: altro}
  - fettuccine Alfredo
  - fettuccine alla papalina
  - pasta e ceci
  - pasta alla zozzona
  - stracciatella: {kind: altro}
  - vignarola
  - pollo con i peperoni
  - filetti di baccalà
  - baccalà fritto: {kind: altro}
  - fiori di zucca fritti
  - fiori di zucca: {kind: altro}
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
