format: 3
clue: È un dannato dell'Inferno di Dante
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dannati dell'Inferno di Dante, Dannati della Divina Commedia, Dannati danteschi]

familiar:
  - Paolo: {aliases: [Paolo Malatesta], kind: mito}
  - Francesca: {aliases: [Francesca da Rimini], kind: altro}
  - Ulisse: {kind: mito}
  - Conte Ugolino
  - Giuda: {kind: mito}
  - Bruto: {kind: storico}
  - Cassio: {kind: storico}
  - Cleopatra: {kind: storico}

entries:
  - Paolo e Francesca
  - Farinata degli Uberti: {aliases: [Farinata]}
  - Ciacco
  - Filippo Argenti: {aliases: [Argenti]}
  - Pier delle Vigne: {aliases: [Pier della Vigna]}
  - Brunetto Latini: {aliases: [Brunetto]}
  - Cavalcante Cavalcanti: {aliases: [Cavalcante]}
  - Diomede: {kind: mito}
  - Guido da Montefeltro
  - Capaneo
  - Vanni Fucci
  - Niccolò III
  - Maometto: {kind: storico}
  - Bertran de Born: {kind: altro}
  - Didone: {kind: mito}
  - Semiramide: {kind: mito}
  - Elena: {kind: mito}
  - Achille: {kind: mito}
  - Paride: {kind: mito}
  - Tristano: {kind: mito}
  - Attila: {kind: storico}
  - Ezzelino da Romano: {aliases: [Ezzelino]}
  - Federico II
  - Epicuro: {kind: storico}
  - Giasone: {kind: mito}
  - Taide: {kind: altro}
  - Tiresia: {kind: mito}
  - Manto: {kind: mito}
  - Caifa: {kind: mito}
  - Gianni Schicchi: {kind: altro}
  - Mastro Adamo
  - Sinone
  - Mirra: {kind: mito}
  - Bocca degli Abati
  - Arcivescovo Ruggieri: {aliases: [Ruggieri]}
  - Frate Alberigo
  - Branca Doria
  - Gano di Maganza
  - Jacopo Rusticucci
  - Ciampolo
  - Celestino V
  - Bonifacio VIII
  - Lucifero: {kind: mito}

disputed:
  - Virgilio: {kind: storico}
  - Omero: {kind: storico}
  - Aristotele: {kind: storico}
  - Platone: {kind: storico}
  - Socrate: {kind: storico}
  - Giulio Cesare: {kind: personaggio}
  - Caronte: {kind: mito}
  - Minosse: {kind: mito}
