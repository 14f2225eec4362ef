format: 3
clue: È un cattivo Disney
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Cattivi dei film Disney, Antagonisti Disney, Cattivi dei cartoni Disney]
within: [personaggio-disney, cattivo]

familiar:
  - Malefica
  - Crudelia De Mon
  - Scar
  - Ursula
  - Jafar
  - Capitan Uncino: {kind: personaggio}
  - Grimilde
  - Ade: {kind: personaggio}
  - Gaston
  - Regina di Cuori
  - Gambadilegno

entries:
  - Lady Tremaine
  - Anastasia
  - Genoveffa
  - Lucifero
  - Shere Khan
  - Kaa
  - Frollo
  - Madre Gothel
  - Dottor Facilier
  - Yzma
  - Hans: {kind: personaggio}
  - Shan Yu
  - Clayton
  - Ratcliffe
  - Principe Giovanni
  - Sceriffo di Nottingham
  - Sir Biss
  - Maga Magò
  - Edgar
  - Madame Medusa
  - Rattigan
  - Re Cornelius
  - Sykes
  - Mangiafuoco
  - Il Gatto e la Volpe
  - Iago
  - Spugna
  - Pena
  - Panico
  - Gaspare
  - Orazio
  - Tamatoa
  - Re Candito
  - Bellwether
  - Re Magnifico
  - Sindrome
  - Lotso
  - Sid
  - Zurg
  - Randall
  - Hopper
  - Ernesto de la Cruz
  - Chick Hicks
  - Macchia Nera
  - Banda Bassotti
  - Amelia: {kind: personaggio}
  - Rockerduck
  - Cuordipietra Famedoro
  - Davy Jones
  - Zira
