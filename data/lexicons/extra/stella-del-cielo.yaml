format: 3
clue: È una stella
coverage: common
theme: scienza
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Nomi di stelle, Stella del cielo, Stella del firmamento, Stella del cielo notturno, Stella della galassia, Stella dell'universo]
within: [stella]

familiar:
  - Sole
  - Stella Polare
  - Sirio: {kind: astro}
  - Vega
  - Betelgeuse
  - Alfa Centauri
  - Proxima Centauri
  - Antares
  - Aldebaran

entries:
  - Arturo: {kind: astro}
  - Rigel
  - Altair
  - Deneb
  - Capella
  - Canopo
  - Procione
  - Castore
  - Polluce: {kind: astro}
  - Spica
  - Regolo: {kind: astro}
  - Bellatrix: {kind: astro}
  - Mizar
  - Alcor
  - Algol
  - Mira
  - Fomalhaut
  - Achernar
  - Alnitak
  - Alnilam
  - Mintaka
  - Saiph
  - Dubhe
  - Merak
  - Alioth
  - Alkaid
  - Megrez
  - Denebola
  - Albireo
  - Alcione: {kind: astro}
  - Maia
  - Merope
  - Elettra
  - Atlante
  - Hadar
  - Acrux
  - Mimosa
  - Shaula
  - Adhara
  - Hamal
  - Alphard
  - Mirach
  - Kochab
  - Thuban
  - Gemma
  - Stella di Barnard
  - Eta Carinae
  - Tau Ceti
  - UY Scuti

disputed:
  - nana bianca
  - nana rossa
  - gigante rossa
  - supergigante
  - supernova
  - nova
  - pulsar
  - stella di neutroni
  - stella cometa
  - stella cadente
  - Pleiadi

wrong:
  - Orione: {kind: astro}
  - Orsa Maggiore
  - Cassiopea
  - Luna
  - Marte
