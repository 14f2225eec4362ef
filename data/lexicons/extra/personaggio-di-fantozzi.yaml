format: 3
clue: È un personaggio di Fantozzi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Personaggi di Fantozzi, Personaggi dei film di Fantozzi, Parenti e colleghi di Fantozzi]

familiar:
  - Ugo Fantozzi
  - Pina: {kind: personaggio}
  - Mariangela: {kind: altro}
  - Filini: {kind: altro}
  - Signorina Silvani
  - Calboni

entries:
  - Signora Pina
  - Ragionier Filini
  - Megadirettore Galattico
  - Balabam
  - Contessa Serbelloni Mazzanti Vien dal Mare
  - Semenzara
  - Catellani  # ok: spelling
  - Guidobaldo Maria Riccardelli
  - Cobram
  - Barambani
  - Folagra
  - Fonelli  # ok: spelling
  - Ughina
  - Bongo: {kind: personaggio}
  - Cecco: {kind: altro}
  - Loris Batacchi
  - Franchino: {kind: altro}
  - Mughini: {kind: altro}
  - Colsi
  - Canello
  - Ivan il Terribile: {kind: altro}

disputed:
  - Fracchia
