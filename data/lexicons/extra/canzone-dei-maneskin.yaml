format: 3
clue: È una canzone dei Måneskin
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani dei Måneskin, Successi dei Måneskin]
within: [canzone]

familiar:
  - Zitti e buoni
  - Torna a casa
  - Beggin'
  - I Wanna Be Your Slave
  - Coraline: {kind: titolo}

entries:
  - Morirò da re
  - Chosen
  - Vent'anni
  - Mammamia
  - Supermodel
  - The Loneliest
  - Gossip
  - Baby Said
  - L'altra dimensione
  - Le parole lontane
  - Fear for Nobody
  - In nome del padre
  - La paura del buio
  - Lividi sui gomiti
  - Honey: {kind: titolo}
  - Timezone
  - Il dono della vita
