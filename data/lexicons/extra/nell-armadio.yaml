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
  - completo
  - blazer
  - giaccone
  - giacca a vento
  - parka
  - trench
  - montgomery
  - bomber: {kind: altro}
  - k-way
  - poncho
  - mantella
  - scialle
  - stola
  - pullover
  - golf: {kind: altro}
  - dolcevita
  - pile
  - t-shirt
  - top
  - blusa
  - body
  - leggings
  - bermuda
  - shorts
  - minigonna
  - salopette
  - divisa
  - grembiule
  - camicia da notte
  - sottoveste
  - biancheria
  - calze
  - collant
  - boxer
  - bikini
  - papillon
  - bretelle
  - berretto
  - fazzoletti
  - sandali
  - ciabatte
  - borsone
  - trapunta
  - plaid
  - federe
  - copriletto
  - tovaglie
  - cassettiera
  - mensola
  - bastone
  - portacravatte
  - profumatore
  - canfora
