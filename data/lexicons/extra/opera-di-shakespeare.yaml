format: 3
clue: È un'opera di Shakespeare
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Opere teatrali di Shakespeare, Tragedie e commedie di Shakespeare, Opere di William Shakespeare, Drammi di Shakespeare, Libri di Shakespeare]

familiar:
  - Romeo e Giulietta
  - Amleto: {kind: titolo}
  - Otello: {kind: titolo}
  - Macbeth: {kind: titolo}
  - Re Lear
  - Sogno di una notte di mezza estate
  - Il mercante di Venezia
  - La tempesta

entries:
  - Giulio Cesare: {kind: titolo}
  - Antonio e Cleopatra
  - La bisbetica domata
  - Molto rumore per nulla
  - La dodicesima notte
  - Come vi piace
  - Le allegre comari di Windsor
  - Misura per misura
  - Tutto è bene quel che finisce bene
  - La commedia degli errori
  - I due gentiluomini di Verona
  - Pene d'amor perdute
  - Il racconto d'inverno
  - Riccardo II
  - Riccardo III
  - Enrico IV: {kind: titolo}
  - Enrico V
  - Enrico VI: {kind: altro}
  - Enrico VIII: {kind: altro}
  - Re Giovanni
  - Coriolano
  - Tito Andronico
  - Timone d'Atene
  - Troilo e Cressida
  - Cimbelino
  - Pericle
  - Sonetti
  - Giulietta e Romeo
  - I due nobili congiunti
  - Venere e Adone
