format: 3
clue: È un monumento di Napoli
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Cose da vedere a Napoli, Attrazioni di Napoli, Luoghi famosi di Napoli]

familiar:
  - Maschio Angioino
  - Castel dell'Ovo
  - Piazza del Plebiscito
  - Vesuvio
  - Teatro San Carlo
  - Cristo Velato

entries:
  - San Carlo: {kind: altro}
  - Palazzo Reale
  - Castel Sant'Elmo
  - Certosa di San Martino
  - Capodimonte
  - Cappella Sansevero
  - Duomo
  - Santa Chiara: {kind: monumento}
  - Gesù Nuovo
  - Galleria Umberto
  - Spaccanapoli
  - San Gregorio Armeno
  - Quartieri Spagnoli
  - Napoli Sotterranea
  - Posillipo
  - Mergellina
  - Via Toledo
  - Museo Archeologico
  - MANN
  - Catacombe di San Gennaro
  - Stadio Maradona
  - Lungomare Caracciolo
  - Marechiaro: {kind: altro}
