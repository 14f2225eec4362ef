format: 3
clue: È una pianta grassa
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Piante succulente, Succulente, Tipi di piante grasse]
within: [pianta]

familiar:
  - cactus
  - aloe
  - agave
  - fico d'India

entries:
  - opuntia
  - echeveria
  - crassula
  - sedum
  - semprevivo
  - kalanchoe
  - sansevieria
  - haworthia
  - lithops
  - mammillaria
  - cuscino della suocera
  - saguaro
  - cereus
  - euforbia
  - portulaca
  - aeonium
  - gasteria
  - cactus di Natale
  - peyote
  - fico degli ottentotti
  - rosa del deserto: {kind: pianta}
  - yucca
  - stapelia
  - echinopsis
  - ferocactus
  - astrophytum
  - gymnocalycium
  - rebutia
  - rhipsalis
  - regina della notte
  - cactus di Pasqua
  - senecio
  - graptopetalum
  - portulacaria
  - mesembriantemo
  - delosperma
  - aptenia
