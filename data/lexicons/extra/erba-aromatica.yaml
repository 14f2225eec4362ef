format: 3
clue: È un'erba aromatica
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Piante aromatiche, Erbe da cucina, Odori da cucina, Erbette aromatiche]

familiar:
  - basilico
  - rosmarino
  - salvia
  - prezzemolo
  - origano
  - menta
  - timo
  - alloro
  - erba cipollina

entries:
  - maggiorana
  - aneto
  - coriandolo: {kind: spezia}
  - dragoncello
  - finocchietto: {kind: spezia}
  - cerfoglio
  - santoreggia
  - melissa: {kind: spezia}
  - mentuccia
  - nepitella
  - lavanda
  - mirto
  - ginepro: {kind: spezia}
  - issopo
  - ruta
  - borragine
  - levistico
  - cedrina
  - erba luigia
  - citronella: {kind: spezia}
  - verbena
  - elicriso
  - anice
  - crescione
  - acetosella
  - menta piperita
  - aglio orsino
  - assenzio
  - angelica
  - erba di San Pietro
  - pimpinella
  - serpillo
  - timo limone
  - basilico greco
  - menta romana
  - salvia sclarea
  - calamenta
  - tanaceto
  - artemisia
  - abrotano
  - santolina
  - monarda  # ok: spelling
  - shiso
  - erba cedrina
  - asperula

disputed:
  - aglio
  - cipolla
  - sedano
  - rucola
  - camomilla
  - peperoncino
  - cumino
  - zafferano
  - cappero
  - finocchio
  - scalogno
  - stevia
  - zenzero
  - liquirizia
  - malva
  - eucalipto: {kind: altro}
  - carota
