format: 3
clue: È un pianeta di Guerre stellari
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Pianeti di Guerre stellari, Pianeti di Star Wars]

familiar:
  - Tatooine: {kind: altro}
  - Naboo: {kind: altro}
  - Coruscant: {kind: altro}
  - Hoth: {kind: altro}
  - Endor: {kind: altro}
  - Alderaan: {kind: altro}
  - Dagobah: {kind: altro}
  - Mustafar: {kind: altro}

entries:
  - Bespin: {kind: altro}
  - Kamino: {kind: altro}
  - Geonosis: {kind: altro}
  - Kashyyyk: {kind: altro}
  - Jakku: {kind: altro}
  - Yavin: {kind: altro}
  - Mandalore: {kind: altro}
  - Corellia: {kind: altro}
  - Utapau: {kind: altro}
  - Scarif
  - Jedha
  - Exegol: {kind: altro}
  - Crait
  - Ahch-To
  - Takodana
  - Lothal
  - Dathomir
  - Nevarro
  - Kessel
  - Ryloth
  - Felucia
  - Dantooine
  - Ilum
  - Mon Cala
  - Batuu
  - Ferrix
  - Korriban

disputed:
  - Morte Nera: {kind: altro}
