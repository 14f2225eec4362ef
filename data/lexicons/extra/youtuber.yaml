format: 3
clue: È uno youtuber
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Youtuber famosi, Nomi di youtuber, Star di YouTube]
within: [personaggio-famoso]

familiar:
  - Favij: {kind: altro}
  - Me contro Te: {kind: altro}
  - MrBeast: {kind: altro}
  - Lyon
  - CiccioGamer89: {kind: altro}
  - iPantellas: {kind: altro}
  - PewDiePie: {kind: altro}

entries:
  - CiccioGamer: {kind: altro}
  - Luì
  - Sofì: {kind: altro}
  - St3pny: {kind: altro}
  - Surry: {kind: altro}
  - SurrealPower
  - Anima
  - Vegas
  - Mates: {kind: altro}
  - Luis Sal: {kind: altro}
  - Frank Matano: {kind: altro}
  - Willwoosh: {kind: altro}
  - ClioMakeUp
  - Benedetta Rossi: {kind: altro}
  - The Jackal
  - Casa Surace: {kind: altro}
  - theShow: {kind: altro}
  - Gli Autogol: {kind: altro}
  - Yotobi: {kind: altro}
  - Cicalone
  - Jakidale: {kind: altro}
  - Gabby16bit: {kind: altro}
  - Two Players One Console: {kind: altro}
  - DinsiemE: {kind: altro}
  - Ninna e Matti: {kind: altro}
  - Charlotte M.: {kind: altro}
  - Sofia Viscardi: {kind: altro}
  - Greta Menchi: {kind: altro}
  - LaSabri: {kind: altro}
  - Il Masseo
  - Blur
  - ZanoXVII: {kind: altro}
  - Marzaa
  - Dario Moccia: {kind: altro}
  - Breaking Italy: {kind: altro}
  - Geopop
  - Barbascura X
  - Elisa True Crime: {kind: altro}
  - Human Safari: {kind: altro}
  - Andrea Galeazzi: {kind: altro}
  - Salvatore Aranzulla
  - Matt & Bise: {kind: altro}
  - Awed
  - Kendal
  - Logan Paul: {kind: altro}
  - Jake Paul: {kind: altro}
  - KSI: {kind: altro}
  - IShowSpeed: {kind: altro}
  - Markiplier: {kind: altro}
  - Ninja
