format: 3
clue: È un artista del circo
coverage: common
theme: persone
difficulty: hard
source: model-written
wordings: [Mestieri del circo, Artisti circensi, Personaggi del circo]

familiar:
  - pagliaccio
  - acrobata
  - giocoliere
  - trapezista
  - domatore
  - equilibrista
  - mago
  - contorsionista
  - funambolo
  - mangiafuoco

entries:
  - clown
  - prestigiatore
  - illusionista
  - lanciatore di coltelli
  - mangiatore di spade
  - mangiaspade
  - fachiro
  - cavallerizzo: {kind: mestiere}
  - ammaestratore
  - addestratore
  - trampoliere: {kind: altro}
  - uomo cannone
  - donna cannone
  - uomo forzuto
  - donna barbuta
  - presentatore
  - direttore
  - ballerino
  - mimo
  - ventriloquo
  - saltimbanco
  - monociclista
  - verticalista
  - incantatore di serpenti
  - ginnasta
  - saltatore
  - escapologo
  - musicista
  - trasformista
  - antipodista

disputed:
  - motociclista
  - comico
  - assistente
  - valletta
  - bigliettaio
  - inserviente
  - ipnotizzatore
  - indovino: {kind: mestiere}
  - burattinaio
  - giullare
  - pattinatore: {kind: mestiere}
  - cantante
  - nano
