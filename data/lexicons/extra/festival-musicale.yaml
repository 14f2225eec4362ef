format: 3
clue: È un festival musicale
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Festival musicali, Festival di musica, Festival della musica]

familiar:
  - Festival di Sanremo
  - Eurovision
  - Zecchino d'Oro: {kind: titolo}
  - Festivalbar
  - Woodstock: {kind: altro}
  - Coachella
  - Tomorrowland
  - Umbria Jazz

entries:
  - Eurovision Song Contest
  - Glastonbury: {kind: altro}
  - Lollapalooza
  - Sziget
  - Primavera Sound
  - Rock in Rio
  - Rock am Ring
  - Wacken
  - Hellfest
  - Download: {kind: altro}
  - Reading: {kind: altro}
  - Roskilde: {kind: altro}
  - Isola di Wight: {kind: altro}
  - Montreux Jazz Festival
  - Monterey: {kind: altro}
  - Ultra
  - Ultra Music Festival
  - Sónar: {kind: altro}
  - Exit: {kind: titolo}
  - Mad Cool
  - Rock Werchter
  - Rolling Loud
  - Creamfields
  - Firenze Rocks
  - I-Days
  - Rock in Roma
  - Lucca Summer Festival
  - Pistoia Blues
  - Heineken Jammin' Festival
  - Gods of Metal
  - Arezzo Wave
  - Kappa FuturFestival
  - Nameless
  - Mi Ami: {kind: titolo}
  - Club to Club
  - Ypsigrock
  - Red Valley
  - Notte della Taranta
  - Concerto del Primo Maggio
  - Concertone
  - Battiti Live
  - Cantagiro
  - Castrocaro: {kind: titolo}
  - Festival di Napoli
  - Un disco per l'estate
  - Musicultura
  - Premio Tenco
  - Festival di Salisburgo
  - Bayreuth: {kind: altro}
  - Rossini Opera Festival
  - Maggio Musicale Fiorentino
  - Festival dei Due Mondi
  - Ravenna Festival
  - Rototom: {kind: altro}

disputed:
  - Live Aid
  - Burning Man
