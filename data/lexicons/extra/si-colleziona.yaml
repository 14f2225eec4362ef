format: 3
clue: Si colleziona
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Oggetti da collezione]
within: [cosa]

familiar:
  - francobolli
  - monete
  - figurine
  - cartoline
  - conchiglie
  - calamite
  - fumetti
  - bambole
  - macchinine
  - carte Pokémon: {kind: altro}
  - tappi
  - dischi

entries:
  - magneti
  - banconote
  - minerali
  - sassi
  - fossili
  - farfalle
  - insetti
  - foglie
  - libri
  - vinili
  - CD
  - DVD
  - videogiochi
  - orologi
  - quadri
  - stampe
  - poster
  - autografi
  - fotografie
  - modellini
  - trenini
  - soldatini
  - peluche
  - pupazzi
  - action figure
  - sorpresine
  - biglie
  - adesivi
  - spille
  - portachiavi
  - penne
  - matite
  - gomme
  - segnalibri
  - lattine
  - bottiglie
  - sottobicchieri
  - bicchieri
  - tazze
  - piatti
  - cucchiaini
  - ditali
  - bottoni
  - bustine di zucchero
  - schede telefoniche
  - biglietti
  - accendini
  - pipe
  - profumi
  - scarpe
  - borse
  - cappelli
  - cravatte
  - sciarpe
  - magliette
  - gioielli
  - medaglie
  - trofei
  - armi
  - spade
  - auto d'epoca
  - moto
  - vini
  - palle di neve
  - porcellane
  - ventagli
  - maschere
  - bandiere
  - santini
  - souvenir
  - carte
  - riviste
