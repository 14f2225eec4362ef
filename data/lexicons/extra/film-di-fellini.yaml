format: 3
clue: È un film di Federico Fellini
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Federico Fellini, Filmografia di Federico Fellini, Film di Fellini]
within: [film, cartone-animato]

familiar:
  - La dolce vita
  - Amarcord
  - "8½"
  - La strada
  - I vitelloni

entries:
  - Otto e mezzo
  - Luci del varietà
  - Lo sceicco bianco
  - Il bidone
  - Le notti di Cabiria
  - Giulietta degli spiriti
  - Satyricon
  - I clowns
  - Roma: {kind: titolo}
  - Il Casanova
  - Prova d'orchestra
  - La città delle donne
  - E la nave va
  - Ginger e Fred
  - Intervista
  - La voce della luna
  - Boccaccio '70
