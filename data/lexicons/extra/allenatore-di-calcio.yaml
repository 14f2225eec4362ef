format: 3
clue: È un allenatore di calcio
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Allenatori, Allenatori famosi, Tecnici di calcio]
within: [personaggio-famoso]

familiar:
  - Carlo Ancelotti
  - José Mourinho
  - Pep Guardiola
  - Massimiliano Allegri
  - Antonio Conte
  - Luciano Spalletti
  - Roberto Mancini
  - Marcello Lippi
  - Simone Inzaghi

entries:
  - Lippi
  - Inzaghi: {kind: sportivo}
  - Gian Piero Gasperini
  - Maurizio Sarri
  - Stefano Pioli
  - Claudio Ranieri
  - Gennaro Gattuso
  - Giovanni Trapattoni
  - Arrigo Sacchi
  - Fabio Capello
  - Enzo Bearzot
  - Cesare Prandelli
  - Ventura
  - Donadoni: {kind: sportivo}
  - Zeman
  - Mazzone: {kind: sportivo}
  - Mazzarri
  - De Zerbi
  - Italiano
  - Thiago Motta
  - Tudor: {kind: sportivo}
  - Chivu: {kind: sportivo}
  - Fàbregas: {kind: sportivo}
  - Palladino: {kind: sportivo}
  - De Rossi: {kind: sportivo}
  - Pirlo: {kind: sportivo}
  - Montella: {kind: sportivo}
  - Mihajlović
  - Di Francesco: {kind: sportivo}
  - Maresca
  - Zaccheroni
  - Guidolin
  - Nereo Rocco
  - Rocco
  - Herrera
  - Liedholm: {kind: sportivo}
  - Boskov
  - Eriksson
  - Pozzo
  - Klopp
  - Ferguson: {kind: sportivo}
  - Wenger
  - Zidane
  - Simeone: {kind: sportivo}
  - Luis Enrique
  - Benítez
  - Tuchel
  - Flick
  - Arteta
  - Xabi Alonso
  - Deschamps: {kind: sportivo}
  - Scaloni
  - Bielsa
  - Van Gaal
  - Del Bosque
