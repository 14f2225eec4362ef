format: 3
clue: È una casella del Monopoli
coverage: partial
theme: svago
difficulty: hard
source: model-written

familiar:
  - Parco della Vittoria
  - Vicolo Corto
  - Vicolo Stretto
  - Viale dei Giardini
  - Prigione
  - Via: {kind: altro}
  - Imprevisti
  - Probabilità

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
  - Via Roma
  - Corso Impero
  - Largo Augusto
  - Stazione Nord
  - Stazione Sud
  - Stazione Est
  - Stazione Ovest
  - Società Elettrica
  - Società Acqua Potabile
  - Posteggio gratuito
  - Tassa patrimoniale
  - Tassa di lusso
  - In prigione
