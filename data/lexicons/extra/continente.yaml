format: 3
clue: È un continente
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Continenti del mondo, Continenti della Terra, Nomi di continenti, I cinque continenti, I sette continenti]

familiar:
  - Europa
  - Asia
  - Africa
  - America
  - Oceania: {kind: altro}
  - Antartide

entries:
  - Americhe
  - Antartico
  - America del Nord
  - America settentrionale
  - America del Sud
  - Sud America
  - America meridionale
  - Australia
  - Eurasia

disputed:
  - Artide
  - Artico
  - America centrale
  - Centro America
  - America Latina
  - Pangea
  - Zealandia
  - Atlantide
  - Gondwana
  - Laurasia
