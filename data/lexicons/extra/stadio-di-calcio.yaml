format: 3
clue: È uno stadio di calcio
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Stadi, Stadi famosi, Nomi di stadi]

familiar:
  - San Siro
  - Olimpico
  - Allianz Stadium
  - Maradona
  - Camp Nou
  - Bernabéu
  - Wembley
  - Maracanã

entries:
  - Meazza: {kind: altro}
  - San Paolo
  - Franchi
  - Marassi
  - Ferraris
  - Dall'Ara
  - Bentegodi
  - Tardini
  - San Nicola
  - Barbera
  - Friuli
  - Via del Mare
  - Mapei Stadium
  - Gewiss Stadium
  - Grande Torino: {kind: altro}
  - Delle Alpi
  - Filadelfia
  - Arechi: {kind: altro}
  - Castellani
  - Sinigaglia: {kind: altro}
  - Penzo
  - Rigamonti
  - Zini
  - Curi
  - Sant'Elia
  - Massimino
  - Granillo
  - Flaminio
  - Old Trafford
  - Anfield
  - Stamford Bridge
  - Emirates: {kind: altro}
  - Etihad: {kind: altro}
  - Allianz Arena
  - Westfalenstadion
  - Parco dei Principi
  - Stade de France
  - Vélodrome
  - Metropolitano
  - Mestalla
  - San Mamés
  - Da Luz
  - Dragão
  - Celtic Park
  - Ibrox
  - Bombonera
  - Monumental
  - Azteca
