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
  - La Gioconda: {aliases: [Monna Lisa, Mona Lisa]}
  - L'Ultima Cena: {aliases: [Cenacolo]}
  - Uomo vitruviano
  - Dama con l'ermellino
  - Vergine delle rocce
  - Annunciazione: {kind: altro}

entries:
  - Adorazione dei Magi
  - San Giovanni Battista: {kind: altro}
  - San Girolamo: {kind: altro}
  - Sant'Anna: {aliases: [Sant'Anna con la Vergine e il Bambino], kind: altro}
  - Salvator Mundi
  - Ginevra de' Benci
  - Belle Ferronnière
  - Ritratto di musico: {aliases: [Musico]}
  - Madonna Benois
  - Madonna del garofano
  - Madonna Litta
  - Madonna dei fusi
  - Battesimo di Cristo
  - Battaglia di Anghiari
  - Autoritratto
  - La Scapigliata: {aliases: [Scapiliata]}
  - Leda: {aliases: [Leda e il cigno], kind: altro}
  - Bacco: {kind: altro}
  - Sala delle Asse
  - Ritratto di Isabella d'Este
  - Cavallo di Leonardo: {aliases: [Cavallo Sforza], kind: altro}
  - Codice Atlantico
  - Codice Leicester: {aliases: [Codice Hammer]}
  - Codice sul volo degli uccelli
  - Trattato della pittura

disputed:
  - Vite aerea
  - Ornitottero: {kind: altro}
  - Macchina volante: {kind: altro}
