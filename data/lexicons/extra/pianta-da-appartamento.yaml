format: 3
clue: È una pianta da appartamento
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Piante da tenere in casa]
within: [pianta]

familiar:
  - ficus
  - orchidea
  - cactus
  - pothos
  - monstera
  - tronchetto della felicità
  - stella di Natale
  - felce
  - aloe
  - bonsai

entries:
  - ficus benjamin
  - dracena
  - sansevieria
  - filodendro
  - kenzia
  - zamioculcas
  - spatifillo
  - anturio
  - calatea
  - pilea
  - peperomia
  - falangio
  - aspidistra
  - begonia
  - ciclamino
  - violetta africana
  - yucca
  - croton
  - dieffenbachia
  - schefflera
  - pachira
  - areca
  - alocasia
  - maranta
  - tillandsia
  - bromelia
  - edera
  - bambù
  - papiro
  - kalanchoe
  - azalea
  - gardenia
  - clivia
  - palma
  - capelvenere: {kind: pianta}
  - pianta grassa
  - singonio
  - aglaonema
  - fittonia
  - tradescanzia
  - hoya
  - coleus
  - caladio
  - strelitzia
  - beaucarnea
  - cycas
  - cordyline
  - fatsia
  - chamaedorea
  - guzmania
  - vriesea
  - phalaenopsis
  - amarillide
  - gloxinia
  - medinilla
  - ficus elastica
  - ficus lyrata
  - albero di giada
  - echeveria
  - haworthia
  - asparagina
  - platicerio
  - dionea
  - nepente
  - banano

disputed:
  - geranio
  - basilico
