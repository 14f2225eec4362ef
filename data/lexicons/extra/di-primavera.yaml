format: 2
clue: Fa pensare alla primavera
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose della primavera, Cose primaverili, Ha a che fare con la primavera, Parole della primavera]

familiar:
  - fiori
  - rondine
  - farfalla
  - sole
  - margherita
  - ape
  - Pasqua
  - prato
  - polline
  - allergia
  - primula
  - fragola

entries:
  - gemma
  - germoglio
  - bocciolo
  - foglie
  - erba
  - viola
  - tulipano
  - narciso
  - giacinto
  - mimosa
  - glicine
  - rosa
  - papavero
  - mughetto
  - fiori di pesco
  - ciliegio
  - mandorlo
  - nido
  - uccellini
  - cinguettio
  - uova
  - pulcino
  - agnello
  - coniglio
  - coccinella
  - bruco
  - lucertola
  - risveglio
  - disgelo
  - arcobaleno
  - pioggia
  - brezza
  - tepore
  - profumo
  - colori
  - starnuto
  - ciliegia
  - asparagi
  - fave
  - piselli
  - carciofi
  - picnic
  - gita
  - passeggiata
  - bicicletta
  - aquilone
  - pulizie
  - cambio di stagione
  - ora legale
  - equinozio
  - pesce d'aprile
  - festa della mamma
  - marzo
  - aprile
  - maggio
  - amore
