format: 3
clue: Fa pensare all'antico Egitto
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
includes: [faraone, dio-egizio]
wordings: [Nell'antico Egitto, Cose dell'antico Egitto, Antico Egitto, Cose degli antichi Egizi]

familiar:
  - piramide
  - faraone
  - mummia
  - sfinge
  - Nilo
  - papiro
  - geroglifico
  - sarcofago
  - obelisco
  - deserto
  - tempio

entries:
  - scriba
  - sacerdote
  - schiavo
  - regina
  - tomba
  - necropoli
  - Valle dei Re
  - canopo
  - bende
  - imbalsamazione
  - mummificazione
  - maschera funeraria
  - Libro dei morti
  - amuleto
  - scarabeo
  - ankh
  - stele di Rosetta
  - statua
  - tesoro
  - oro
  - gatto
  - coccodrillo
  - ibis
  - cobra
  - loto
  - limo
  - palma
  - oasi
  - sabbia
  - Giza
  - Tebe
  - Luxor
  - Abu Simbel
  - Alessandria
