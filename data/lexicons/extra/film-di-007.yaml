format: 3
clue: È un film di James Bond
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film di 007, Film dell'agente 007]
within: [film, cartone-animato]

familiar:
  - Skyfall
  - Casino Royale: {kind: titolo}
  - Goldfinger: {kind: titolo}
  - Licenza di uccidere
  - Spectre: {kind: titolo}
  - GoldenEye
  - No Time to Die

entries:
  - Missione Goldfinger
  - Dalla Russia con amore
  - Thunderball
  - Operazione tuono
  - Si vive solo due volte
  - Al servizio segreto di Sua Maestà
  - Una cascata di diamanti
  - Vivi e lascia morire
  - L'uomo dalla pistola d'oro
  - La spia che mi amava
  - Moonraker
  - Solo per i tuoi occhi
  - Octopussy
  - Bersaglio mobile
  - Zona pericolo
  - Vendetta privata
  - Il domani non muore mai
  - Il mondo non basta
  - La morte può attendere
  - Quantum of Solace
  - Mai dire mai
