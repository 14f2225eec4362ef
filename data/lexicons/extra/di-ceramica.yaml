format: 3
clue: È fatto di ceramica
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [È di ceramica o di terracotta, Ceramiche]
within: [cosa]

familiar:
  - piatto
  - tazza
  - vaso
  - piastrella
  - tazzina
  - lavandino
  - water
  - statuina
  - teiera

entries:
  - mattonella
  - bidet
  - piatto doccia
  - vasca
  - ciotola
  - scodella
  - piattino
  - zuppiera
  - insalatiera
  - zuccheriera
  - lattiera
  - brocca
  - boccale
  - pirofila
  - tegame
  - vassoio
  - barattolo
  - portauovo
  - coltello
  - anfora
  - giara
  - orcio
  - salvadanaio
  - posacenere
  - portasapone
  - portaombrelli
  - lampada
  - soprammobile
  - bomboniera
  - bambola
  - testa di moro
  - ocarina
  - tegola
  - mattone
  - stufa
  - pomello
  - capsula dentale
  - lavabo
  - sanitari
  - gabinetto
  - maiolica
  - mosaico
  - coppo
  - comignolo
  - caraffa
  - bricco
  - bicchiere
  - mug
  - coppa
  - coppetta
  - salsiera
  - saliera
  - oliera
  - formaggiera
  - biscottiera
  - fruttiera
  - terrina
  - teglia
  - pentola
  - casseruola
  - centrotavola
  - sottovaso
  - fioriera
  - portapenne
  - candeliere
  - urna
  - statua
  - scultura
  - presepe
  - maschera
  - campanella
  - fischietto
  - isolatore
