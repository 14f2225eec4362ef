format: 2
clue: Punge
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [È pungente, Può pungerti]

familiar:
  - ape
  - vespa
  - zanzara
  - ago
  - spina
  - spillo
  - ortica
  - cactus
  - riccio
  - rosa
  - siringa
  - calabrone
  - scorpione
  - medusa

entries:
  - tafano
  - bombo
  - pappatacio
  - pulce
  - zecca
  - cimice
  - formica
  - ragno
  - tracina  # ok: spelling
  - scorfano
  - razza
  - riccio di mare
  - istrice
  - porcospino
  - pungiglione
  - aculeo
  - rovo
  - cardo
  - carciofo
  - fico d'India
  - agrifoglio
  - pungitopo
  - agave
  - ago di pino
  - riccio di castagna
  - puntina
  - chiodo
  - spilla
  - spilla da balia
  - stuzzicadenti
  - spiedino
  - amo
  - fuso
  - compasso
  - freccetta
  - filo spinato
  - scheggia
  - lisca
  - forchetta
  - barba
  - lana
  - insetto
  - zanzara tigre
  - moscerino
  - acaro
  - pidocchio
  - pesce pietra
  - pesce leone
  - anemone di mare
  - echidna
  - pruno
  - biancospino
  - ginepro
  - robinia
  - acacia
  - pianta grassa
  - punteruolo
  - spillone
  - puntura
  - iniezione
  - freccia
  - dardo
  - arpione
  - fiocina
  - forcone
  - pungolo
  - sperone
  - spuntone

disputed:
  - freddo
  - coltello
  - forbici
  - spada
  - aceto

wrong:
  - sega
  - lametta
  - affettatrice
