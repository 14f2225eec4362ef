format: 3
clue: È una canzone di Fabrizio De André
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Fabrizio De André, Successi di Fabrizio De André, Canzoni di De André]
within: [canzone]

familiar:
  - La canzone di Marinella
  - Bocca di rosa
  - Il pescatore
  - La guerra di Piero
  - Via del Campo
  - Don Raffaè

entries:
  - Crêuza de mä
  - Andrea: {kind: titolo}
  - Geordie
  - Il testamento di Tito
  - Un giudice
  - Volta la carta
  - "Amore che vieni, amore che vai"
  - La canzone dell'amore perduto
  - La città vecchia
  - Fiume Sand Creek
  - Hotel Supramonte
  - Dolcenera: {kind: titolo}
  - Il bombarolo
  - Amico fragile
  - La ballata del Michè
  - La ballata dell'amore cieco
  - Il gorilla
  - Rimini: {kind: titolo}
  - Sally: {kind: titolo}
  - Princesa
  - Anime salve
  - Khorakhané
  - Smisurata preghiera
  - Il suonatore Jones
  - Un matto
  - Un chimico
  - Canzone del maggio
  - Preghiera in gennaio
  - Inverno
  - Ave Maria
