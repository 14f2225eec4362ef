format: 3
clue: È una città italiana sul mare
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Città sul mare in Italia, Città di mare italiane, Città costiere italiane]
within: [citta-italiana]

familiar:
  - Napoli: {kind: citta}
  - Genova: {kind: citta}
  - Venezia: {kind: citta}
  - Palermo: {kind: citta}
  - Bari: {kind: citta}
  - Rimini: {kind: citta}
  - Cagliari: {kind: citta}
  - Trieste: {kind: citta}
  - Ancona: {kind: citta}
  - Livorno: {kind: citta}

entries:
  - Imperia: {kind: citta}
  - Savona: {kind: citta}
  - La Spezia
  - Sanremo: {kind: citta}
  - Ventimiglia: {kind: citta}
  - Alassio
  - Rapallo: {kind: citta}
  - Chiavari
  - Portofino: {kind: citta}
  - Viareggio: {kind: citta}
  - Forte dei Marmi: {kind: citta}
  - Piombino: {kind: citta}
  - Follonica
  - Civitavecchia: {kind: citta}
  - Fiumicino: {kind: citta}
  - Ostia: {kind: citta}
  - Anzio: {kind: citta}
  - Nettuno: {kind: citta}
  - Terracina: {kind: citta}
  - Gaeta: {kind: citta}
  - Formia: {kind: citta}
  - Pozzuoli
  - Torre del Greco
  - Sorrento: {kind: citta}
  - Amalfi: {kind: citta}
  - Positano
  - Salerno: {kind: citta}
  - Tropea
  - Reggio Calabria
  - Crotone: {kind: citta}
  - Taranto: {kind: citta}
  - Gallipoli: {kind: citta}
  - Otranto
  - Brindisi: {kind: citta}
  - Monopoli: {kind: citta}
  - Polignano a Mare
  - Molfetta: {kind: citta}
  - Trani: {kind: citta}
  - Barletta: {kind: citta}
  - Manfredonia: {kind: citta}
  - Vieste
  - Termoli: {kind: citta}
  - Vasto: {kind: citta}
  - Ortona
  - Pescara: {kind: citta}
  - San Benedetto del Tronto
  - Civitanova Marche
  - Senigallia
  - Fano: {kind: citta}
  - Pesaro
  - Cattolica: {kind: citta}
  - Riccione: {kind: citta}
  - Cesenatico: {kind: citta}
  - Cervia: {kind: citta}
  - Chioggia: {kind: citta}
  - Jesolo: {kind: citta}
  - Caorle
  - Grado: {kind: citta}
  - Messina: {kind: citta}
  - Catania: {kind: citta}
  - Siracusa: {kind: citta}
  - Trapani: {kind: citta}
  - Marsala: {kind: citta}
  - Mazara del Vallo
  - Sciacca: {kind: citta}
  - Gela: {kind: citta}
  - Cefalù
  - Milazzo: {kind: citta}
  - Taormina
  - Olbia: {kind: citta}
  - Alghero: {kind: citta}
  - Porto Torres: {kind: citta}

disputed:
  - Ravenna: {kind: citta}
  - Catanzaro: {kind: citta}
  - Agrigento: {kind: citta}
  - Massa: {kind: citta}
  - Pisa: {kind: citta}
  - Oristano
