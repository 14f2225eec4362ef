format: 3
clue: È una via del Monopoli
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Vie del Monopoli, Strade del Monopoli, Vie del Monopoly]

familiar:
  - Parco della Vittoria
  - Vicolo Corto
  - Vicolo Stretto
  - Viale dei Giardini
  - Via Roma
  - Largo Augusto

entries:
  - Bastioni Gran Sasso
  - Viale Monterosa
  - Viale Vesuvio
  - Via Accademia
  - Corso Ateneo
  - Piazza Università
  - Via Verdi: {kind: altro}
  - Corso Raffaello
  - Piazza Dante
  - Via Marco Polo
  - Corso Magellano
  - Largo Colombo
  - Viale Costantino
  - Viale Traiano
  - Piazza Giulio Cesare
  - Corso Impero
