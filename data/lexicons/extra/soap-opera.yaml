format: 3
clue: È una soap opera
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Telenovelas, Soap e telenovele, Soap]
within: [serie-tv, programma-tv]

familiar:
  - Beautiful
  - Un posto al sole
  - Il segreto
  - CentoVetrine
  - Il paradiso delle signore
  - Terra amara

entries:
  - Sentieri: {kind: titolo}
  - Vivere
  - Tempesta d'amore
  - Una vita
  - Dallas: {kind: titolo}
  - Dynasty
  - Febbre d'amore
  - Quando si ama
  - Santa Barbara: {kind: titolo}
  - Capitol: {kind: titolo}
  - General Hospital
  - Incantesimo
  - Agrodolce
  - La promessa
  - Endless Love
  - DayDreamer
  - Tradimento
  - Anche i ricchi piangono
  - Topazio: {kind: titolo}
  - Milagros
  - Terra nostra
  - Il mondo di Patty
  - Violetta: {kind: titolo}
