format: 3
clue: Ha vinto il Festival di Sanremo
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Vincitori di Sanremo, Vincitori del Festival di Sanremo, Cantanti che hanno vinto Sanremo, Ha vinto Sanremo]
within: [cantante]

familiar:
  - Måneskin
  - Marco Mengoni
  - Mahmood
  - Blanco
  - Angelina Mango
  - Olly
  - Domenico Modugno
  - Francesco Gabbani
  - Diodato: {kind: cantante}
  - Il Volo
  - Emma: {kind: cantante}
  - Arisa
  - Giorgia: {kind: cantante}
  - Elisa: {kind: cantante}

entries:
  - Nilla Pizzi
  - Carla Boni
  - Flo Sandon's
  - Giorgio Consolini
  - Gino Latilla
  - Claudio Villa
  - Tullio Pane
  - Franca Raimondi
  - Nunzio Gallo
  - Johnny Dorelli
  - Tony Dallara
  - Renato Rascel
  - Betty Curtis
  - Luciano Tajoli
  - Tony Renis
  - Emilio Pericoli
  - Gigliola Cinquetti
  - Patricia Carli
  - Bobby Solo
  - Iva Zanicchi
  - Sergio Endrigo
  - Roberto Carlos
  - Adriano Celentano
  - Claudia Mori
  - Nada: {kind: cantante}
  - Nicola Di Bari
  - Peppino di Capri
  - Gilda: {kind: cantante}
  - Homo Sapiens
  - Matia Bazar
  - Mino Vergnaghi
  - Toto Cutugno
  - Alice: {kind: cantante}
  - Riccardo Fogli
  - Tiziana Rivale
  - Al Bano: {kind: cantante}
  - Romina Power
  - Ricchi e Poveri
  - Eros Ramazzotti
  - Gianni Morandi
  - Enrico Ruggeri
  - Umberto Tozzi
  - Massimo Ranieri
  - Anna Oxa
  - Fausto Leali
  - Pooh: {kind: cantante}
  - Riccardo Cocciante
  - Luca Barbarossa
  - Aleandro Baldi
  - Ron: {kind: cantante}
  - Tosca: {kind: cantante}
  - Jalisse
  - Annalisa Minetti
  - Avion Travel
  - Alexia: {kind: cantante}
  - Marco Masini
  - Francesco Renga
  - Povia
  - Simone Cristicchi
  - Giò Di Tonno
  - Lola Ponce
  - Marco Carta
  - Valerio Scanu
  - Roberto Vecchioni
  - Stadio
  - Ermal Meta
  - Fabrizio Moro

disputed:
  - Laura Pausini
  - Andrea Bocelli
  - Ultimo: {kind: cantante}
  - Rocco Hunt

wrong:
  - Vasco Rossi
  - Ligabue: {kind: cantante}
  - Mina: {kind: cantante}
