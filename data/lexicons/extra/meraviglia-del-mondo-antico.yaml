format: 3
clue: È una delle sette meraviglie del mondo antico
coverage: complete
theme: luoghi
difficulty: hard
source: model-written
wordings: [Sette meraviglie del mondo antico, Meraviglie del mondo antico, Le 7 meraviglie del mondo antico, Meraviglie dell'antichità]

familiar:
  - Piramide di Cheope
  - Colosso di Rodi
  - Faro di Alessandria
  - Giardini pensili di Babilonia
  - Mausoleo di Alicarnasso
  - Statua di Zeus
  - Tempio di Artemide

disputed:
  - Mura di Babilonia

entries:
  - Piramide di Giza: {kind: altro}
  - Grande Piramide di Giza
  - Piramidi: {kind: altro}
  - Piramidi di Giza: {kind: altro}
  - Piramidi d'Egitto: {kind: altro}
  - Piramide: {kind: altro}
  - Colosso: {kind: altro}
  - Faro: {kind: altro}
  - Faro di Alessandria d'Egitto
  - Giardini pensili: {kind: altro}
  - Giardini di Babilonia: {kind: altro}
  - Mausoleo: {kind: altro}
  - Tomba di Mausolo
  - Statua di Zeus a Olimpia: {kind: altro}
  - Zeus di Olimpia
  - Statua di Giove
  - Tempio di Artemide a Efeso: {kind: altro}
  - Artemision
  - Tempio di Diana
  - Tempio di Efeso
