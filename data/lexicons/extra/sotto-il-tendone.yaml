format: 2
clue: Si trova al circo
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Ha a che fare con il circo, Fa pensare al circo, Riguarda il circo, Mondo del circo, Sotto il tendone del circo, È circense, Attrazione del circo]

familiar:
  - pagliaccio
  - acrobata
  - giocoliere
  - domatore
  - trapezista
  - tendone
  - leone
  - tigre
  - elefante
  - cavallo
  - mago
  - trapezio
  - pista
  - popcorn
  - zucchero filato
  - foca

entries:
  - clown
  - equilibrista
  - funambolo
  - contorsionista
  - mangiafuoco
  - mangiaspade
  - lanciatore di coltelli
  - prestigiatore
  - illusionista
  - fachiro
  - ventriloquo
  - mimo
  - trampoliere
  - saltimbanco
  - cavallerizza
  - ballerina
  - presentatore
  - direttore
  - uomo cannone
  - donna cannone
  - donna barbuta
  - forzuto
  - orchestra
  - pubblico
  - bambino
  - scimmia
  - orso
  - cammello
  - dromedario
  - zebra
  - giraffa
  - lama
  - pony
  - cane
  - serpente
  - pappagallo
  - colomba
  - coniglio
  - ippopotamo
  - gabbia
  - frusta
  - cerchio
  - cerchio di fuoco
  - clava
  - birillo
  - palla
  - monociclo
  - trampoli
  - trampolino
  - fune
  - rete
  - cannone
  - cilindro
  - naso rosso
  - parrucca
  - costume
  - trucco
  - riflettore
  - sipario
  - gradinata
  - biglietto
  - biglietteria
  - carrozzone
  - roulotte
  - segatura
  - palloncino
  - tamburo
  - musica
  - applauso
  - spettacolo
  - acrobazia

wrong:
  - autoscontro
  - montagne russe
  - ruota panoramica
