format: 3
clue: È un tenore famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Tenori famosi, Tenori, Grandi tenori]
within: [personaggio-famoso]

familiar:
  - Luciano Pavarotti
  - Andrea Bocelli
  - Enrico Caruso
  - Plácido Domingo
  - José Carreras
  - Beniamino Gigli

entries:
  - Mario Del Monaco
  - Giuseppe Di Stefano
  - Franco Corelli
  - Carlo Bergonzi: {aliases: [Bergonzi]}
  - Tito Schipa
  - Mario Lanza: {aliases: [Lanza]}
  - Francesco Tamagno: {aliases: [Tamagno]}
  - Giacomo Lauri-Volpi: {aliases: [Lauri-Volpi]}
  - Ferruccio Tagliavini: {aliases: [Tagliavini]}
  - Aureliano Pertile: {aliases: [Pertile]}
  - Giovanni Martinelli: {aliases: [Martinelli]}
  - Gianni Raimondi: {aliases: [Raimondi]}
  - Vittorio Grigolo: {aliases: [Grigolo]}
  - Francesco Meli
  - Fabio Armiliato: {aliases: [Armiliato]}
  - Salvatore Licitra: {aliases: [Licitra]}
  - Alessandro Safina: {aliases: [Safina]}
  - Piero Mazzocchetti: {aliases: [Mazzocchetti]}
  - Piero Barone: {aliases: [Barone]}
  - Ignazio Boschetto: {aliases: [Boschetto]}
  - Alberto Urso: {aliases: [Urso]}
  - Jonas Kaufmann: {aliases: [Kaufmann]}
  - Juan Diego Flórez: {aliases: [Flórez]}
  - Roberto Alagna: {aliases: [Alagna]}
  - Rolando Villazón: {aliases: [Villazón]}
  - Alfredo Kraus: {aliases: [Kraus]}
  - José Cura: {aliases: [Cura]}
  - Marcelo Álvarez: {aliases: [Álvarez]}
  - Jussi Björling: {aliases: [Björling]}
  - Nicolai Gedda: {aliases: [Gedda]}
  - Fritz Wunderlich: {aliases: [Wunderlich]}
  - Yusif Eyvazov: {aliases: [Eyvazov]}
  - Paul Potts: {aliases: [Potts]}

disputed:
  - Il Volo: {kind: cantante}
  - Claudio Villa
