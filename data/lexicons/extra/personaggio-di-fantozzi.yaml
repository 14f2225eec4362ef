format: 3
clue: È un personaggio di Fantozzi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Personaggi di Fantozzi, Personaggi dei film di Fantozzi, Parenti e colleghi di Fantozzi]

familiar:
  - Ugo Fantozzi: {aliases: [Fantozzi, Ugo]}
  - Pina: {aliases: [Signora Pina], kind: personaggio}
  - Mariangela: {kind: altro}
  - Filini: {aliases: [Ragionier Filini], kind: altro}
  - Signorina Silvani: {aliases: [Silvani]}
  - Calboni: {aliases: [Geometra Calboni]}

entries:
  - Megadirettore Galattico: {aliases: [Megadirettore]}
  - Balabam: {aliases: [Duca Conte Balabam]}
  - Contessa Serbelloni Mazzanti Vien dal Mare: {aliases: [Serbelloni Mazzanti, Serbelloni]}
  - Semenzara: {aliases: [Duca Conte Semenzara]}
  - Catellani: {aliases: [Conte Catellani]}  # ok: spelling
  - Guidobaldo Maria Riccardelli: {aliases: [Riccardelli]}
  - Cobram: {aliases: [Visconte Cobram]}
  - Barambani
  - Folagra
  - Fonelli  # ok: spelling
  - Ughina: {aliases: [Uga]}
  - Bongo: {kind: personaggio}
  - Cecco: {kind: altro}
  - Loris Batacchi: {aliases: [Batacchi]}
  - Franchino: {kind: altro}
  - Mughini: {kind: altro}
  - Colsi
  - Canello: {aliases: [Maestro Canello]}
  - Ivan il Terribile: {kind: altro}

disputed:
  - Fracchia
