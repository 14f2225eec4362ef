format: 3
clue: È un mare
coverage: common
theme: geografia
difficulty: hard
source: model-written
tails: [place]
wordings: [Mari del mondo, Nomi di mari, Mare o oceano]
within: [mare-o-golfo]

familiar:
  - Mar Mediterraneo
  - Mar Adriatico
  - Mar Tirreno
  - Mar Ionio: {kind: altro}
  - Mar Ligure
  - Mar Rosso
  - Mar Nero
  - Mar Morto: {kind: altro}
  - Mar Egeo: {kind: altro}
  - Mar Baltico
  - Mare del Nord
  - Mar dei Caraibi
  - Mar Caspio: {kind: altro}

entries:
  - Mediterraneo
  - Adriatico: {kind: altro}
  - Tirreno: {kind: altro}
  - Ionio: {kind: altro}
  - Jonio: {kind: altro}
  - Ligure: {kind: altro}
  - Rosso
  - Nero
  - Morto
  - Egeo
  - Baltico: {kind: altro}
  - Caraibi
  - Caspio: {kind: altro}
  - Mar Giallo
  - Giallo: {kind: altro}
  - Mar Bianco
  - Bianco
  - Mar di Sardegna
  - Mar di Sicilia
  - Mar di Corsica
  - Mar dei Sargassi
  - Mar dei Coralli
  - Mar del Giappone
  - Mar Cinese
  - Mar Cinese Meridionale
  - Mar Cinese Orientale
  - Mar Arabico
  - Mar d'Azov
  - Mar di Marmara
  - Marmara: {kind: altro}
  - Mare di Bering
  - Bering: {kind: altro}
  - Mare di Barents
  - Barents: {kind: altro}
  - Mar di Norvegia
  - Mare d'Irlanda
  - Mar Celtico
  - Mar Cantabrico
  - Mare di Alborán
  - Mare delle Baleari
  - Mar di Levante
  - Mar di Creta
  - Mar Libico
  - Mar di Tasman
  - Mar delle Filippine
  - Mar di Giava
  - Mar di Timor
  - Mar di Celebes
  - Mar di Banda
  - Mar di Sulu
  - Mare degli Arafura
  - Mare delle Andamane
  - Mare di Ochotsk
  - Mare di Kara
  - Mare di Laptev
  - Mare di Beaufort
  - Mare del Labrador
  - Mare di Groenlandia
  - Mare di Ross
  - Mare di Weddell
  - Mare di Amundsen
  - Mar delle Antille
  - Mare di Cortez
  - Mar Glaciale Artico
  - Artico
  - Oceano Atlantico
  - Atlantico
  - Oceano Pacifico
  - Pacifico
  - Oceano Indiano
  - Indiano
  - Oceano Antartico

disputed:
  - Mare d'Aral
  - Mar di Galilea
  - Manica
  - Mare della Tranquillità
  - Golfo Persico
  - Golfo del Messico
  - Canale di Sicilia

wrong:
  - Stretto di Messina
  - Golfo di Napoli
  - Stretto di Gibilterra
