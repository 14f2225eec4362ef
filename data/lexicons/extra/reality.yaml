format: 3
clue: È un reality o un talent show
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Reality show, Reality, Reality e talent, Programmi reality]
within: [programma-tv]

familiar:
  - Grande Fratello
  - L'isola dei famosi
  - Temptation Island
  - Pechino Express
  - Amici
  - X Factor
  - MasterChef
  - Il collegio

entries:
  - Grande Fratello VIP
  - La talpa
  - La fattoria
  - La pupa e il secchione
  - La caserma
  - Uomini e donne
  - Matrimonio a prima vista
  - Love Island
  - Too Hot to Handle
  - Love Is Blind
  - Jersey Shore
  - Geordie Shore
  - Ex on the Beach
  - Survivor
  - Music Farm
  - Campioni
  - Celebrity Hunted
  - LOL: {kind: titolo}
  - The Voice
  - Italia's Got Talent
  - Tú sí que vales
  - Ballando con le stelle
  - Tale e quale show
  - Bake Off
  - Hell's Kitchen
  - Cucine da incubo
  - "4 ristoranti"
  - Vite al limite
  - Al passo con i Kardashian
  - The Ferragnez
  - Drag Race
  - The Apprentice
  - Boss in incognito
  - Nudi e crudi
  - The Traitors
