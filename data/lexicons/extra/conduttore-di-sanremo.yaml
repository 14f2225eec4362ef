format: 3
clue: Ha condotto il Festival di Sanremo
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Conduttori di Sanremo, Presentatori di Sanremo, Presentatori del Festival di Sanremo]
within: [personaggio-famoso]

familiar:
  - Pippo Baudo: {kind: altro}
  - Amadeus
  - Carlo Conti: {kind: altro}
  - Mike Bongiorno: {kind: altro}
  - Fabio Fazio: {kind: altro}
  - Paolo Bonolis: {kind: altro}
  - Claudio Baglioni: {kind: altro}
  - Gianni Morandi: {kind: altro}

entries:
  - Baudo
  - Conti: {kind: altro}
  - Bongiorno
  - Fazio
  - Bonolis
  - Baglioni
  - Morandi
  - Nunzio Filogamo: {kind: altro}
  - Enzo Tortora: {kind: altro}
  - Corrado
  - Claudio Cecchetto: {kind: altro}
  - Cecchetto: {kind: altro}
  - Loretta Goggi: {kind: altro}
  - Raffaella Carrà: {kind: altro}
  - Carrà: {kind: altro}
  - Raimondo Vianello: {kind: altro}
  - Vianello
  - Simona Ventura: {kind: altro}
  - Ventura
  - Giorgio Panariello: {kind: altro}
  - Panariello
  - Antonella Clerici: {kind: altro}
  - Clerici
  - Maria De Filippi: {kind: altro}
  - De Filippi: {kind: altro}
  - Michelle Hunziker: {kind: altro}
  - Hunziker: {kind: altro}
  - Luciana Littizzetto: {kind: altro}
  - Littizzetto
  - Piero Chiambretti: {kind: altro}
  - Chiambretti: {kind: altro}
  - Fiorello
  - Claudio Bisio: {kind: altro}
  - Virginia Raffaele: {kind: altro}
  - Pierfrancesco Favino: {kind: altro}
  - Roberto Benigni: {kind: altro}
  - Johnny Dorelli: {kind: altro}
  - Gabriella Carlucci: {kind: altro}
  - Milly Carlucci: {kind: altro}
  - Lorella Cuccarini: {kind: altro}
  - Laura Pausini: {kind: altro}
  - Chiara Ferragni: {kind: altro}
  - Belén
  - Elisabetta Canalis: {kind: altro}
