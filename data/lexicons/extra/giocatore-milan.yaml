format: 3
clue: È un giocatore del Milan
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Calciatori del Milan, Giocatori milanisti, Giocatori rossoneri]
within: [campione-dello-sport]

familiar:
  - Paolo Maldini
  - Franco Baresi
  - Marco Van Basten
  - Kaká
  - Andriy Shevchenko
  - Zlatan Ibrahimović
  - Rafael Leão
  - Gennaro Gattuso
  - Filippo Inzaghi
  - Gianni Rivera

entries:
  - Gullit
  - Rijkaard
  - Costacurta
  - Tassotti
  - Donadoni: {kind: sportivo}
  - Ancelotti: {kind: sportivo}
  - Albertini: {kind: sportivo}
  - Boban: {kind: sportivo}
  - Savićević: {kind: sportivo}
  - Desailly: {kind: sportivo}
  - Weah
  - Massaro: {kind: sportivo}
  - Papin: {kind: sportivo}
  - Baggio: {kind: sportivo}
  - Bierhoff: {kind: sportivo}
  - Leonardo: {kind: sportivo}
  - Pirlo: {kind: sportivo}
  - Seedorf
  - Nesta: {kind: sportivo}
  - Cafu
  - Dida
  - Ambrosini: {kind: sportivo}
  - Rui Costa
  - Serginho
  - Abbiati
  - Crespo
  - Gilardino
  - Ronaldinho
  - Ronaldo: {kind: sportivo}
  - Beckham
  - Pato: {kind: sportivo}
  - Robinho
  - Thiago Silva
  - Boateng
  - El Shaarawy
  - Balotelli: {kind: sportivo}
  - Donnarumma
  - Calabria: {kind: sportivo}
  - Romagnoli: {kind: sportivo}
  - Kessié: {kind: sportivo}
  - Tonali
  - Bennacer
  - Giroud
  - Theo Hernández
  - Maignan: {kind: sportivo}
  - Pulisic: {kind: sportivo}
  - Tomori
  - Reijnders: {kind: sportivo}
  - Modrić
  - Rabiot: {kind: sportivo}
  - Fofana
  - Gabbia: {kind: sportivo}
  - Saelemaekers
  - Loftus-Cheek
  - Pavlović
  - Nordahl: {kind: sportivo}
  - Liedholm: {kind: sportivo}
  - Altafini
