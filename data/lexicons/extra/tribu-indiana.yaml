format: 3
clue: È una tribù di nativi americani
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Tribù di indiani d'America, Tribù indiane, Tribù dei pellerossa, Popoli nativi americani]

familiar:
  - Apache
  - Sioux
  - Cheyenne
  - Navajo
  - Cherokee: {kind: altro}
  - Comanche: {kind: altro}

entries:
  - Mohicani
  - Irochesi
  - Piedi Neri
  - Lakota
  - Dakota
  - Seminole
  - Uroni
  - Mohawk: {kind: altro}
  - Hopi
  - Pueblo
  - Arapaho
  - Pawnee
  - Crow: {kind: altro}
  - Corvi
  - Shoshone
  - Kiowa
  - Nasi Forati
  - Creek
  - Cree
  - Algonchini
  - Ute
  - Zuni
  - Osage: {kind: altro}
  - Choctaw
  - Powhatan
  - Delaware
  - Shawnee
  - Chippewa: {kind: altro}
  - Mescalero
