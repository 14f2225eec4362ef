format: 3
clue: È una banca
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Nomi di banche, Istituti di credito, Istituti bancari, Gruppi bancari]

familiar:
  - Intesa Sanpaolo
  - UniCredit
  - Monte dei Paschi di Siena
  - BNL
  - Mediolanum: {kind: marca}
  - BPER
  - Banco BPM
  - Fineco
  - Banca d'Italia

entries:
  - Intesa
  - Sanpaolo: {kind: marca}
  - Monte dei Paschi
  - MPS
  - Banca Nazionale del Lavoro
  - BPM
  - Crédit Agricole
  - Credem
  - Banca Sella
  - Sella
  - BCC
  - Mediobanca
  - BancoPosta
  - ING
  - UBI
  - Carige
  - Cariparma
  - Cariplo
  - Banco di Napoli
  - Banco di Sicilia
  - Banco di Sardegna
  - Banca di Roma
  - Banca Popolare di Sondrio
  - Banca Popolare
  - Cassa di Risparmio
  - Cassa Rurale
  - Banco Desio
  - Banca Etica
  - Banca Generali
  - Banca Ifis
  - Fideuram
  - Widiba
  - Webank
  - CheBanca
  - Illimity
  - Isybank
  - Findomestic
  - Revolut
  - N26
  - Raiffeisen
  - Sparkasse
  - Deutsche Bank
  - BNP Paribas
  - Santander
  - BBVA
  - Barclays
  - HSBC
  - UBS
  - Credit Suisse
  - JPMorgan: {kind: altro}
  - Goldman Sachs
  - Morgan Stanley
  - Bank of America
  - Citibank
  - Lehman Brothers
  - BCE
  - Banca Centrale Europea
  - Federal Reserve
  - Banca Mondiale
  - IOR
