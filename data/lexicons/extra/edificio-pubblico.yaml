format: 2
clue: È un edificio pubblico
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Uffici e servizi pubblici, Strutture pubbliche]

familiar:
  - scuola
  - ospedale
  - municipio
  - biblioteca
  - museo
  - posta
  - tribunale
  - stazione
  - teatro
  - caserma

entries:
  - comune
  - ufficio postale
  - università
  - asilo
  - questura
  - commissariato
  - prefettura
  - anagrafe
  - catasto
  - motorizzazione
  - ministero
  - parlamento
  - senato
  - ambasciata
  - consolato
  - dogana
  - carcere
  - aeroporto
  - stadio
  - palazzetto
  - piscina
  - palestra
  - auditorium
  - pinacoteca
  - archivio
  - ambulatorio
  - ASL
  - INPS
  - Agenzia delle Entrate
  - mercato
  - chiesa
  - cinema
  - banca
  - liceo
  - asilo nido
  - conservatorio
  - accademia
  - policlinico
  - consultorio
  - poliambulatorio
  - procura
  - pretura
  - prigione
  - penitenziario
  - provincia
  - regione
  - Quirinale
  - provveditorato
  - sovrintendenza
  - zecca: {kind: altro}
  - INAIL
  - palasport
  - ludoteca
  - mediateca
  - planetario
  - autostazione
  - obitorio
  - cimitero
