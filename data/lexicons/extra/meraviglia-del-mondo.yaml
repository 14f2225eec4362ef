format: 3
clue: È una delle sette meraviglie del mondo
coverage: common
theme: luoghi
difficulty: hard
source: model-written
wordings: [Meraviglie del mondo, Le 7 meraviglie, Meraviglie del mondo antico e moderno]
within: [monumento]

familiar:
  - Colosseo
  - Grande Muraglia
  - Taj Mahal
  - Machu Picchu: {kind: monumento}
  - Cristo Redentore
  - Petra: {kind: monumento}
  - Piramide di Cheope
  - Colosso di Rodi

entries:
  - Piramidi
  - Piramide di Giza
  - Chichén Itzá: {kind: monumento}
  - Faro di Alessandria
  - Giardini pensili di Babilonia
  - Giardini pensili
  - Giardini di Babilonia
  - Mausoleo di Alicarnasso
  - Tempio di Artemide
  - Tempio di Artemide a Efeso
  - Statua di Zeus
  - Statua di Zeus a Olimpia

wrong:
  - Torre Eiffel
  - Torre di Pisa
  - Statua della Libertà
