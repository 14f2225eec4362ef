format: 3
clue: È un pilota di Formula 1
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Piloti di F1, Campioni di Formula 1]
within: [campione-dello-sport]

familiar:
  - Michael Schumacher
  - Lewis Hamilton
  - Ayrton Senna
  - Max Verstappen
  - Charles Leclerc
  - Fernando Alonso
  - Sebastian Vettel
  - Niki Lauda

entries:
  - Norris: {kind: sportivo}
  - Piastri
  - Russell: {kind: sportivo}
  - Kimi Antonelli
  - Sainz
  - Pérez: {kind: sportivo}
  - Gasly
  - Ocon
  - Albon
  - Tsunoda
  - Stroll
  - Hülkenberg
  - Bottas
  - Ricciardo: {kind: sportivo}
  - Magnussen
  - Bearman
  - Räikkönen
  - Massa: {kind: sportivo}
  - Barrichello
  - Button
  - Rosberg
  - Webber: {kind: sportivo}
  - Kubica
  - Häkkinen
  - Coulthard
  - Irvine: {kind: sportivo}
  - Montoya
  - Villeneuve: {kind: sportivo}
  - Hill: {kind: sportivo}
  - Mansell: {kind: sportivo}
  - Prost
  - Piquet
  - Berger: {kind: sportivo}
  - Alesi
  - Hunt: {kind: sportivo}
  - Regazzoni
  - Andretti
  - Fittipaldi
  - Stewart: {kind: sportivo}
  - Clark: {kind: sportivo}
  - Moss: {kind: sportivo}
  - Fangio
  - Ascari: {kind: sportivo}
  - Farina: {kind: sportivo}
  - Alboreto
  - Patrese
  - Fisichella
  - Trulli: {kind: sportivo}
  - Zanardi
  - Giovinazzi
