format: 3
clue: È un parco nazionale italiano
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Parchi nazionali italiani, Parchi nazionali d'Italia]

familiar:
  - Gran Paradiso: {kind: altro}
  - Stelvio: {kind: altro}
  - Parco d'Abruzzo: {kind: altro}
  - Cinque Terre: {kind: altro}
  - Gargano: {kind: altro}
  - Circeo: {kind: altro}
  - Vesuvio: {kind: altro}

entries:
  - Parco del Gran Paradiso
  - Parco dello Stelvio
  - Abruzzo: {kind: altro}
  - Abruzzo Lazio e Molise: {kind: altro}
  - Alta Murgia: {kind: altro}
  - Appennino Lucano: {kind: altro}
  - Val d'Agri
  - Appennino Tosco-Emiliano: {kind: altro}
  - La Maddalena: {kind: altro}
  - Arcipelago di La Maddalena
  - Arcipelago Toscano: {kind: altro}
  - Asinara: {kind: altro}
  - Aspromonte: {kind: altro}
  - Cilento: {kind: altro}
  - Cilento e Vallo di Diano
  - Dolomiti Bellunesi: {kind: altro}
  - Foreste Casentinesi: {kind: altro}
  - Gennargentu: {kind: altro}
  - Golfo di Orosei: {kind: altro}
  - Gran Sasso: {kind: altro}
  - Gran Sasso e Monti della Laga
  - Maiella: {kind: altro}
  - Majella: {kind: altro}
  - Monti Sibillini: {kind: altro}
  - Sibillini: {kind: altro}
  - Pantelleria: {kind: altro}
  - Pollino: {kind: altro}
  - Sila: {kind: altro}
  - Val Grande: {kind: altro}
  - Matese: {kind: altro}

disputed:
  - Dolomiti: {kind: altro}
