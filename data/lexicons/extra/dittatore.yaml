format: 3
clue: È un dittatore
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dittatori della storia, Dittatori famosi, Tiranni]
within: [personaggio-famoso]

familiar:
  - Adolf Hitler
  - Benito Mussolini
  - Stalin
  - Francisco Franco
  - Mao
  - Fidel Castro

entries:
  - Augusto Pinochet
  - Saddam Hussein
  - Gheddafi
  - Kim Jong-un
  - Kim Il-sung
  - Kim Jong-il
  - Pol Pot
  - Ceaușescu
  - Tito: {kind: storico}
  - Salazar: {kind: storico}
  - Videla
  - Idi Amin
  - Bokassa
  - Mobutu
  - Mugabe
  - Hoxha: {kind: storico}
  - Assad
  - Batista
  - Trujillo: {kind: storico}
  - Noriega
  - Suharto
  - Marcos
  - Lukashenko
  - Giulio Cesare
  - Silla
  - Cincinnato
  - Pisistrato

disputed:
  - Lenin
  - Napoleone: {kind: storico}
  - Putin
  - Maduro
  - Nerone
