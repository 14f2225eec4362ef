format: 2
clue: È un segno zodiacale
coverage: complete
theme: svago
difficulty: easy
source: model-written
nouns: [segno]
tails: []
wordings: [Segno dello zodiaco, Segno dell'oroscopo, Segno astrologico, È un segno, Zodiaco, Oroscopo, Nell'oroscopo, Nello zodiaco, Uno dei dodici segni, Uno dei dodici segni zodiacali, Uno dei dodici segni dello zodiaco, Simbolo zodiacale, Simbolo dello zodiaco, Si legge nell'oroscopo]

familiar:
  - Ariete
  - Toro
  - Gemelli
  - Cancro
  - Leone
  - Vergine
  - Bilancia
  - Scorpione
  - Sagittario
  - Capricorno
  - Acquario: {aliases: [Aquario]}
  - Pesci

disputed:
  - Ofiuco: {aliases: [Serpentario]}
  - Topo: {aliases: [Ratto]}
  - Bufalo: {aliases: [Bue]}
  - Tigre
  - Coniglio: {aliases: [Lepre]}
  - Gatto
  - Drago: {aliases: [Dragone]}
  - Serpente
  - Cavallo
  - Capra: {aliases: [Pecora]}
  - Scimmia
  - Gallo
  - Cane
  - Maiale: {aliases: [Cinghiale]}
  - Pesce
  - Gemello
  - Aries
  - Taurus
  - Gemini
  - Leo
  - Virgo
  - Libra
  - Scorpio
  - Sagittarius
  - Aquarius
  - Pisces

wrong:
  - Orione
  - Orsa Maggiore
  - Orsa Minore
  - Cassiopea
  - Andromeda
  - Pegaso
  - Aquila
  - Cigno
  - Delfino
  - Unicorno
  - Fenice
  - Idra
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
