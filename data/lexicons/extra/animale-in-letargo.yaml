format: 3
clue: È un animale che va in letargo
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali che vanno in letargo, Va in letargo, Animali che dormono d'inverno, Animali ibernanti]
within: [animale]

familiar:
  - orso: {kind: animale}
  - ghiro
  - marmotta
  - riccio: {kind: animale}
  - tartaruga: {kind: animale}
  - pipistrello
  - scoiattolo

entries:
  - testuggine
  - moscardino
  - quercino
  - criceto
  - tamia
  - citello
  - tasso
  - procione
  - moffetta
  - serpente
  - vipera: {kind: animale}
  - biscia
  - lucertola
  - ramarro
  - geco
  - orbettino
  - rana: {kind: animale}
  - rospo
  - salamandra
  - tritone: {kind: animale}
  - lumaca
  - chiocciola: {kind: animale}
  - coccinella
  - bombo
  - vespa: {kind: animale}
  - echidna
  - cane procione
  - orso bruno
  - orso nero
  - grizzly
  - driomio
  - cane della prateria
  - gerboa
  - tenrec
  - chirogaleo
  - nottola
  - rinolofo
  - biacco
  - natrice
  - saettone
  - cervone
  - marasso
  - serpente a sonagli
  - luscengola
  - calabrone
  - cimice

disputed:
  - talpa: {kind: animale}
  - istrice
  - porcospino
  - formica: {kind: animale}
  - ape: {kind: animale}
  - lombrico
  - castoro

wrong:
  - lupo: {kind: animale}
  - volpe: {kind: animale}
  - cervo: {kind: animale}
  - lepre: {kind: animale}
