format: 3
clue: È un dannato dell'Inferno di Dante
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dannati dell'Inferno di Dante, Dannati della Divina Commedia, Dannati danteschi]

familiar:
  - Paolo: {kind: mito}
  - Francesca: {kind: altro}
  - Ulisse: {kind: mito}
  - Conte Ugolino
  - Giuda: {kind: mito}
  - Bruto: {kind: storico}
  - Cassio: {kind: storico}
  - Cleopatra: {kind: storico}

entries:
  - Paolo Malatesta: {kind: altro}
  - Francesca da Rimini: {kind: altro}
  - Paolo e Francesca
  - Farinata degli Uberti
  - Farinata: {kind: altro}
  - Ciacco
  - Filippo Argenti
  - Argenti: {kind: altro}
  - Pier delle Vigne
  - Pier della Vigna
  - Brunetto Latini
  - Brunetto: {kind: altro}
  - Cavalcante Cavalcanti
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
  - Ezzelino da Romano
  - Ezzelino: {kind: altro}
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
  - Arcivescovo Ruggieri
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
