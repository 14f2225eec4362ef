format: 3
clue: È una parte di un vestito
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Parti di un indumento, Parti degli abiti, Parti di un capo di abbigliamento]
within: [cosa]

familiar:
  - manica
  - colletto
  - bottone
  - tasca
  - cerniera
  - cappuccio
  - polsino
  - orlo

entries:
  - zip
  - lampo
  - asola
  - taschino
  - bavero
  - collo
  - scollatura
  - spallina
  - bretella
  - fodera
  - imbottitura
  - cucitura
  - etichetta
  - risvolto
  - passante
  - cintura
  - fibbia
  - elastico
  - laccio
  - coulisse
  - patta
  - cavallo
  - gamba
  - vita
  - spacco
  - piega
  - pince
  - balza
  - volant
  - strascico
  - corpetto
  - gonna
  - pettorina
  - martingala
  - carré
  - frangia
  - pizzo
  - ricamo
  - toppa
  - fiocco
  - gancio
  - alamaro
