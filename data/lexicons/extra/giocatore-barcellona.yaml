format: 3
clue: È un giocatore del Barcellona
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Calciatori del Barcellona, Giocatori del Barça]
within: [campione-dello-sport]

familiar:
  - Lionel Messi
  - Ronaldinho
  - Andrés Iniesta
  - Xavi: {kind: sportivo}
  - Neymar: {kind: sportivo}
  - Lamine Yamal
  - Robert Lewandowski
  - Luis Suárez

entries:
  - Piqué: {kind: sportivo}
  - Puyol: {kind: sportivo}
  - Busquets: {kind: sportivo}
  - Jordi Alba
  - Dani Alves
  - Mascherano: {kind: sportivo}
  - Rakitić: {kind: sportivo}
  - Ter Stegen
  - Valdés
  - Pedri
  - Gavi: {kind: sportivo}
  - Raphinha
  - De Jong: {kind: sportivo}
  - Araújo
  - Koundé
  - Cubarsí
  - Dani Olmo
  - Ferran Torres
  - Ansu Fati
  - Dembélé
  - Griezmann
  - Coutinho: {kind: sportivo}
  - Fàbregas: {kind: sportivo}
  - Villa: {kind: sportivo}
  - Pedro: {kind: sportivo}
  - Eto'o
  - Henry: {kind: sportivo}
  - Ibrahimović
  - Deco
  - Rivaldo
  - Ronaldo: {kind: sportivo}
  - Romário
  - Figo
  - Kluivert: {kind: sportivo}
  - Guardiola: {kind: sportivo}
  - Luis Enrique
  - Stoichkov: {kind: sportivo}
  - Koeman: {kind: sportivo}
  - Maradona: {kind: sportivo}
  - Cruijff
