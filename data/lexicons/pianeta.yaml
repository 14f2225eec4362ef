format: 2
clue: È un pianeta  # ok: letters
coverage: common
theme: scienza
difficulty: easy
source: model-written
nouns: [pianeta]
tails: []
settled: [animali, astratti, attivita, celebrita, cibi, geografia, luoghi, marchi, materiali, mezzi, natura, nomi, oggetti, parole, persone, piante]
wordings: [Pianeta del sistema solare, Pianeta dello spazio, Pianeta dell'universo, Pianeta che gira intorno al Sole, Pianeta o pianeta nano, Uno degli otto pianeti]

familiar:
  - Terra
  - Marte
  - Giove
  - Saturno
  - Venere
  - Mercurio
  - Urano
  - Nettuno

disputed:
  - Plutone
  - Cerere
  - Eris
  - Haumea
  - Makemake
  - Sedna
  - Quaoar
  - Gonggong
  - Orco
  - Orcus
  - Xena
  - Issione
  - Varuna
  - Pianeta Nove
  - pianeta rosso
  - pianeta azzurro
  - pianeta nano
  - esopianeta
  - gigante gassoso
  - superterra
  - mondo
  - Gaia
  - Theia
  - Nibiru
  - Kepler
  - Kepler-22b
  - Kepler-186f
  - Kepler-452b
  - Proxima b
  - Trappist
  - Gliese
  - "51 Pegasi b"
  - Osiride
  - Wasp-12b
  - K2-18b
  - Krypton
  - Tatooine
  - Naboo
  - Alderaan
  - Coruscant
  - Hoth
  - Dagobah
  - Endor
  - Mustafar
  - Jakku
  - Kamino
  - Mandalore
  - Arrakis
  - Dune
  - Pandora
  - Vulcano
  - Namecc
  - Vegeta
  - Cybertron
  - Gallifrey
  - Solaris
  - Trantor
  - Melmac
  - Ork
  - Eternia
  - Fleed
  - Ego
  - Xandar
  - Sakaar
  - Oa
  - Papalla
  - Mars
  - Jupiter
  - Venus
  - Mercury
  - Saturn
  - Neptune
  - Uranus
  - Earth
  - Pluto
  - globo
  - pianeta verde
  - Vesta
  - Pallade
  - Giunone
  - Asgard
  - Mongo
  - Bespin
  - Kashyyyk
  - Romulus
  - Caladan
  - Pianeta delle scimmie
  - Pianeta del tesoro
  - Vega
  - Tellus
  - Gea

wrong:
  - Sole
  - Luna
  - Sirio
  - Stella Polare
  - Andromeda
  - Via Lattea
  - Orione
  - Orsa Maggiore
  - Io
  - Europa
  - Ganimede
  - Callisto
  - Titano
  - Encelado
  - Tritone
  - Caronte
  - Fobos
  - Deimos
  - Halley
  - cometa
  - asteroide
  - meteorite
  - stella
  - galassia
  - buco nero
  - Apollo
  - Zeus
  - Bacco
  - Diana
  - Minerva
  - uranio
  - plutonio
  - martedì
  - Terra del Fuoco
  - Venere di Milo
