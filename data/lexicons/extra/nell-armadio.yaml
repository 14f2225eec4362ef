format: 3
clue: Si trova nell'armadio
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Nel guardaroba, Si mette nell'armadio]
within: [cosa]

familiar:
  - vestito
  - camicia
  - pantaloni
  - giacca
  - cappotto
  - maglione
  - gonna
  - maglietta
  - gruccia
  - jeans: {kind: indumento}
  - felpa

entries:
  - abito
  - appendiabiti
  - stampella
  - giubbotto
  - piumino
  - impermeabile
  - pelliccia
  - gilet
  - cardigan
  - polo
  - camicetta
  - tailleur
  - smoking
  - tuta
  - pigiama
  - vestaglia
  - accappatoio
  - costume
  - pantaloncini
  - calzini
  - mutande
  - reggiseno
  - canottiera
  - cravatta
  - cintura: {kind: indumento}
  - sciarpa
  - foulard
  - guanti
  - cappello
  - scarpe
  - stivali
  - borsa
  - zaino
  - valigia
  - scatola
  - coperta
  - piumone
  - lenzuola
  - cuscino
  - asciugamano
  - cassetto
  - ripiano
  - specchio
  - naftalina
  - antitarme
  - lavanda
  - tarma: {kind: altro}
  - scheletro
