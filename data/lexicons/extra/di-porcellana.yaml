format: 3
clue: È fatto di porcellana
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Oggetti di porcellana, Porcellane]
within: [cosa]

familiar:
  - piatto
  - tazza
  - tazzina
  - teiera
  - vaso
  - bambola
  - statuina

entries:
  - piattino
  - zuccheriera
  - lattiera
  - zuppiera
  - salsiera
  - insalatiera
  - ciotola
  - scodella
  - vassoio
  - pirofila
  - brocca
  - portauovo
  - soprammobile
  - bomboniera
  - centrotavola
  - portagioie
  - posacenere
  - ditale
  - lavandino
  - water
  - bidet
  - piastrella
  - isolatore
  - dentiera
