format: 3
clue: È un satellite naturale
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Lune del sistema solare, Satelliti dei pianeti, Lune, Satelliti naturali dei pianeti]
within: [personaggio-mitologico]

familiar:
  - Luna
  - Europa
  - Io
  - Ganimede
  - Callisto
  - Titano
  - Fobos
  - Deimos

entries:
  - Phobos
  - Encelado
  - Mimas
  - Teti
  - Dione
  - Rea
  - Giapeto
  - Iperione
  - Febe
  - Amaltea
  - Miranda
  - Ariel
  - Umbriel
  - Titania
  - Oberon
  - Tritone
  - Nereide
  - Proteo
  - Caronte
  - Notte: {kind: altro}
  - Idra: {kind: astro}
  - Cerbero
  - Stige
  - Disnomia
