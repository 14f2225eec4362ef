format: 3
clue: È un'opera di Leonardo da Vinci
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Opere di Leonardo da Vinci, Opere di Leonardo, Capolavori di Leonardo da Vinci]

familiar:
  - La Gioconda
  - L'Ultima Cena
  - Uomo vitruviano
  - Dama con l'ermellino
  - Vergine delle rocce
  - Annunciazione: {kind: altro}

entries:
  - Monna Lisa: {kind: altro}
  - Mona Lisa
  - Adorazione dei Magi
  - San Giovanni Battista: {kind: altro}
  - San Girolamo: {kind: altro}
  - Sant'Anna: {kind: altro}
  - Sant'Anna con la Vergine e il Bambino
  - Salvator Mundi
  - Ginevra de' Benci
  - Belle Ferronnière
  - Ritratto di musico
  - Madonna Benois
  - Madonna del garofano
  - Madonna Litta
  - Madonna dei fusi
  - Battesimo di Cristo
  - Battaglia di Anghiari
  - Autoritratto
  - La Scapigliata
  - Leda: {kind: altro}
  - Leda e il cigno
  - Bacco: {kind: altro}
  - Sala delle Asse
  - Ritratto di Isabella d'Este
  - Cavallo di Leonardo: {kind: altro}
  - Cavallo Sforza
  - Codice Atlantico
  - Codice Leicester
  - Codice sul volo degli uccelli
  - Trattato della pittura

disputed:
  - Vite aerea
  - Ornitottero: {kind: altro}
  - Macchina volante: {kind: altro}
