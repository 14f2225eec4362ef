format: 3
clue: È un film con Roberto Benigni
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Roberto Benigni, Film di Benigni]
within: [film, cartone-animato]

familiar:
  - La vita è bella
  - Johnny Stecchino
  - Il mostro
  - Non ci resta che piangere
  - Pinocchio: {kind: titolo}
  - Il piccolo diavolo

entries:
  - La tigre e la neve
  - Tu mi turbi
  - Berlinguer ti voglio bene
  - Daunbailò
  - La voce della luna
  - Il figlio della Pantera Rosa
  - Asterix e Obelix contro Cesare
  - To Rome with Love
  - Il pap'occhio
  - Taxisti di notte
  - Il minestrone
