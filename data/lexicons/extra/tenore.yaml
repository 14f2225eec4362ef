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
  - Carlo Bergonzi
  - Bergonzi
  - Tito Schipa
  - Mario Lanza
  - Lanza: {kind: altro}
  - Francesco Tamagno
  - Tamagno
  - Giacomo Lauri-Volpi
  - Lauri-Volpi
  - Ferruccio Tagliavini
  - Tagliavini
  - Aureliano Pertile
  - Pertile
  - Giovanni Martinelli
  - Martinelli: {kind: altro}
  - Gianni Raimondi
  - Raimondi: {kind: altro}
  - Vittorio Grigolo
  - Grigolo
  - Francesco Meli
  - Fabio Armiliato
  - Armiliato
  - Salvatore Licitra
  - Licitra
  - Alessandro Safina
  - Safina
  - Piero Mazzocchetti
  - Mazzocchetti
  - Piero Barone
  - Barone: {kind: altro}
  - Ignazio Boschetto
  - Boschetto: {kind: altro}
  - Alberto Urso
  - Urso: {kind: altro}
  - Jonas Kaufmann
  - Kaufmann
  - Juan Diego Flórez
  - Flórez
  - Roberto Alagna
  - Alagna: {kind: altro}
  - Rolando Villazón
  - Villazón
  - Alfredo Kraus
  - Kraus: {kind: altro}
  - José Cura
  - Cura: {kind: altro}
  - Marcelo Álvarez
  - Jussi Björling
  - Björling
  - Nicolai Gedda
  - Gedda: {kind: altro}
  - Fritz Wunderlich
  - Yusif Eyvazov
  - Paul Potts
  - Potts

disputed:
  - Il Volo: {kind: cantante}
  - Claudio Villa
