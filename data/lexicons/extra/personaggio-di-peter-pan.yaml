format: 3
clue: È un personaggio di Peter Pan
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Peter Pan]

familiar:
  - Peter Pan: {kind: personaggio}
  - Wendy
  - Trilli
  - Capitan Uncino: {kind: personaggio}
  - Spugna
  - Coccodrillo
  - Bimbi sperduti

entries:
  - Gianni
  - John
  - Michele
  - Michael
  - Giglio Tigrato
  - Nana
  - Agenore Darling
  - Signor Darling
  - Mary Darling
  - Signora Darling
  - Toro in Piedi
  - Jane
  - sirene
  - pirati
  - indiani
