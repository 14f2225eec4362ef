format: 3
clue: È un film con Will Smith
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Will Smith]
within: [film, cartone-animato]

familiar:
  - Men in Black
  - Io sono leggenda
  - La ricerca della felicità
  - Bad Boys
  - Hancock: {kind: titolo}
  - Aladdin: {kind: titolo}

entries:
  - Independence Day: {kind: titolo}
  - "Io, robot"
  - Sette anime
  - Hitch
  - Alì: {kind: titolo}
  - Nemico pubblico
  - Wild Wild West
  - After Earth
  - Suicide Squad
  - Focus: {kind: titolo}
  - Collateral Beauty
  - Gemini Man
  - Una famiglia vincente
  - King Richard
  - Bright
  - Zona d'ombra
  - La leggenda di Bagger Vance
  - Shark Tale
