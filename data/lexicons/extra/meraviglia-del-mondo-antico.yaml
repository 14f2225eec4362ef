format: 3
clue: È una delle sette meraviglie del mondo antico
coverage: complete
theme: luoghi
difficulty: hard
source: model-written
wordings: [Sette meraviglie del mondo antico, Meraviglie del mondo antico, Le 7 meraviglie del mondo antico, Meraviglie dell'antichità]

familiar:
  - Piramide di Cheope: {aliases: [Grande Piramide, Piramide di Giza, Grande Piramide di Giza, Piramidi, Piramidi di Giza, Piramidi d'Egitto, Piramide]}
  - Colosso di Rodi: {aliases: [Colosso]}
  - Faro di Alessandria: {aliases: [Faro, Faro di Alessandria d'Egitto]}
  - Giardini pensili di Babilonia: {aliases: [Giardini pensili, Giardini di Babilonia]}
  - Mausoleo di Alicarnasso: {aliases: [Mausoleo, Tomba di Mausolo]}
  - Statua di Zeus: {aliases: [Statua di Zeus a Olimpia, Zeus di Olimpia, Statua di Giove]}
  - Tempio di Artemide: {aliases: [Tempio di Artemide a Efeso, Artemision, Tempio di Diana, Tempio di Efeso]}

disputed:
  - Mura di Babilonia
