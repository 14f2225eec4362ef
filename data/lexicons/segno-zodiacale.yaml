format: 3
clue: È un segno zodiacale
coverage: complete
theme: svago
difficulty: easy
source: model-written
nouns: [segno]
tails: []
wordings: [Segno dello zodiaco, Segno dell'oroscopo, Segno astrologico, Zodiaco, Oroscopo, Nello zodiaco, Uno dei dodici segni, Uno dei dodici segni zodiacali, Uno dei dodici segni dello zodiaco, Simbolo zodiacale, Simbolo dello zodiaco]

familiar:
  - Ariete: {kind: astro}
  - Toro: {kind: astro}
  - Gemelli: {kind: astro}
  - Cancro
  - Leone: {kind: astro}
  - Vergine: {kind: astro}
  - Bilancia
  - Scorpione
  - Sagittario
  - Capricorno
  - Acquario
  - Pesci

disputed:
  - Ofiuco
  - Topo
  - Ratto
  - Bufalo
  - Bue
  - Tigre
  - Coniglio
  - Lepre
  - Gatto
  - Drago
  - Serpente
  - Cavallo
  - Capra
  - Pecora
  - Scimmia
  - Gallo
  - Cane
  - Maiale
  - Cinghiale
  - Pesce
  - Gemello
  - Scorpio
  - Sagittarius
  - Aquarius
  - Pisces

wrong:
  - Orione: {kind: astro}
  - Orsa Maggiore
  - Orsa Minore
  - Cassiopea
  - Andromeda
  - Pegaso: {kind: astro}
  - Aquila
  - Cigno
  - Delfino
  - Unicorno
  - Fenice
  - Idra: {kind: astro}
  - Elefante
  - Zebra
  - Giraffa
  - Lupo
  - Marte
  - Venere
  - Nettuno
  - Urano
  - Saturno
  - Luna
  - Sole
  - ascendente
  - oroscopo
  - zodiaco
  - leone marino
  - pesci rossi
