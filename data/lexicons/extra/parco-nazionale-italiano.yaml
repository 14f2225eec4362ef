format: 3
clue: È un parco nazionale italiano
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Parchi nazionali italiani, Parchi nazionali d'Italia]

familiar:
  - Gran Paradiso: {aliases: [Parco del Gran Paradiso], kind: altro}
  - Stelvio: {aliases: [Parco dello Stelvio], kind: altro}
  - Parco d'Abruzzo: {aliases: [Abruzzo, Abruzzo Lazio e Molise], kind: altro}
  - Cinque Terre: {kind: altro}
  - Gargano: {kind: altro}
  - Circeo: {kind: altro}
  - Vesuvio: {kind: altro}

entries:
  - Alta Murgia: {kind: altro}
  - Appennino Lucano: {aliases: [Val d'Agri], kind: altro}
  - Appennino Tosco-Emiliano: {kind: altro}
  - La Maddalena: {aliases: [Arcipelago di La Maddalena], kind: altro}
  - Arcipelago Toscano: {kind: altro}
  - Asinara: {kind: altro}
  - Aspromonte: {kind: altro}
  - Cilento: {aliases: [Cilento e Vallo di Diano], kind: altro}
  - Dolomiti Bellunesi: {kind: altro}
  - Foreste Casentinesi: {kind: altro}
  - Gennargentu: {aliases: [Golfo di Orosei], kind: altro}
  - Gran Sasso: {aliases: [Gran Sasso e Monti della Laga], kind: altro}
  - Maiella: {aliases: [Majella], kind: altro}
  - Monti Sibillini: {aliases: [Sibillini], kind: altro}
  - Pantelleria: {kind: altro}
  - Pollino: {kind: altro}
  - Sila: {kind: altro}
  - Val Grande: {kind: altro}
  - Matese: {kind: altro}

disputed:
  - Dolomiti: {kind: altro}
