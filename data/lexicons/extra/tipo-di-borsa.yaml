format: 3
clue: È un tipo di borsa o di valigia
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di borse, Borse e valigie, Borse, Bagagli, Articoli di valigeria]
within: [cosa]

familiar:
  - zaino
  - borsetta
  - valigia
  - trolley
  - marsupio
  - tracolla
  - pochette
  - borsone
  - cartella
  - ventiquattrore

entries:
  - borsello
  - valigetta
  - portadocumenti
  - shopper
  - sporta
  - borsa della spesa
  - sacca
  - sacchetto
  - secchiello
  - bauletto
  - baule
  - clutch
  - baguette: {kind: altro}
  - postina
  - tote
  - beauty case
  - trousse
  - nécessaire
  - bisaccia
  - tascapane
  - zainetto
  - cappelliera
  - porta abiti
  - borsa termica
  - borsa da mare
  - borsa da palestra
  - bagaglio a mano
  - borsellino
  - Birkin: {kind: altro}
  - Kelly
  - hobo
  - bowling
  - messenger
  - shopping bag
  - borsa a spalla
  - borsa a mano
  - busta
  - bustina
  - cestino
  - fagotto
  - sacco
  - borsa da viaggio
  - borsa da sera
  - cartelletta
