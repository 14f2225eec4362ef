format: 3
clue: È un monumento romano
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Monumenti romani]
includes: [monumento-di-roma]

familiar:
  - Colosseo
  - Pantheon
  - Circo Massimo
  - Arena di Verona
  - Foro Romano
  - Arco di Costantino

entries:
  - Villa Adriana
  - Vallo di Adriano
  - Pont du Gard
  - Acquedotto di Segovia
  - Arco di Augusto
  - Arco di Traiano
  - Ponte di Tiberio
  - Porta Palatina
  - Palazzo di Diocleziano
  - Arena di Pola
  - Terme di Diocleziano
  - Mercati di Traiano
  - Basilica di Massenzio
  - Pompei
  - Ostia Antica
