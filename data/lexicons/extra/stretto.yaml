format: 3
clue: È uno stretto
coverage: common
theme: geografia
difficulty: hard
source: model-written
wordings: [Stretti famosi, Stretti del mondo]
within: [mare-o-golfo]

familiar:
  - Stretto di Messina
  - Stretto di Gibilterra
  - Stretto di Bering
  - Bosforo
  - Stretto di Magellano

entries:
  - Messina
  - Gibilterra
  - Bering: {kind: altro}
  - Magellano: {kind: altro}
  - Dardanelli
  - Stretto di Hormuz
  - Hormuz: {kind: altro}
  - Stretto di Malacca
  - Malacca
  - Bocche di Bonifacio
  - Bonifacio
  - Stretto di Dover
  - Dover
  - Calais
  - Canale d'Otranto
  - Otranto
  - Canale di Sicilia
  - Manica
  - Øresund
  - Skagerrak
  - Kattegat
  - Bab el-Mandeb
  - Stretto di Kerch
  - Stretto di Taiwan
  - Taiwan
  - Formosa
  - Stretto di Corea
  - Corea: {kind: altro}
  - Stretto di Cook
  - Cook
  - Stretto di Torres
  - Torres
  - Stretto di Bass
  - Stretto di Drake
  - Drake
  - Stretto di Davis
  - Davis
  - Stretto di Danimarca
  - Danimarca
  - Stretto della Sonda
  - Stretto della Florida
  - Florida
  - Stretto di Hudson
  - Hudson

disputed:
  - Suez
  - Panama
  - Corinto
