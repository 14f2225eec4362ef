format: 2
clue: È lento
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Va piano, Si muove lentamente, Cose che vanno piano]

familiar:
  - lumaca
  - tartaruga
  - bradipo
  - chiocciola
  - trattore
  - bruco
  - verme
  - koala

entries:
  - lombrico
  - camaleonte
  - stella marina
  - cavalluccio marino
  - medusa
  - lamantino
  - panda
  - mulo
  - asino
  - bue
  - traffico
  - fila
  - coda
  - processione
  - corteo
  - carro
  - carro funebre
  - rullo compressore
  - ruspa
  - betoniera
  - treno regionale
  - traghetto
  - chiatta
  - gondola
  - pedalò
  - zattera
  - barca a remi
  - mongolfiera
  - dirigibile
  - seggiovia
  - ruota panoramica
  - triciclo
  - ghiacciaio
  - lava
  - miele
  - nuvola
  - lancetta delle ore
  - moviola
  - burocrazia
  - posta
  - connessione
  - zombie
  - anziano
