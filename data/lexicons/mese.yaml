format: 2
clue: È un mese dell'anno
coverage: complete
theme: scienza
difficulty: easy
source: model-written
inflect: none
nouns: [mese]
tails: []
wordings: [È un mese, Mese del calendario, Mese dell'anno solare, Uno dei dodici mesi, Uno dei dodici mesi dell'anno, Mese da gennaio a dicembre, Dura circa trenta giorni]

familiar:
  - gennaio
  - febbraio
  - marzo
  - aprile
  - maggio
  - giugno
  - luglio
  - agosto
  - settembre
  - ottobre
  - novembre
  - dicembre

disputed:
  - vendemmiaio
  - brumaio
  - frimaio
  - nevoso
  - piovoso
  - ventoso
  - germinale
  - fiorile
  - pratile
  - messidoro
  - termidoro
  - fruttidoro
  - Ramadan
