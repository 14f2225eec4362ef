format: 3
clue: È una canzone di Claudio Baglioni
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Claudio Baglioni, Successi di Claudio Baglioni, Canzoni di Baglioni]
within: [canzone]

familiar:
  - Questo piccolo grande amore
  - Strada facendo
  - E tu
  - Mille giorni di te e di me
  - Avrai
  - La vita è adesso

entries:
  - Sabato pomeriggio
  - Amore bello
  - Porta Portese
  - Poster
  - Solo: {kind: titolo}
  - "E tu come stai?"
  - Via
  - Io sono qui
  - Noi no
  - Con tutto l'amore che posso
  - Signora Lia
  - W l'Inghilterra
  - I vecchi
  - Uomini persi
  - "Notte di note, note di notte"
  - Cuore d'aliante
  - Dagli il via
  - Io me ne andrei
