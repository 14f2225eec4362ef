format: 3
clue: È un serpente
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Tipi di serpenti, Specie di serpenti, Razze di serpenti, Ofidi]
within: [animale]

familiar:
  - vipera: {kind: rettile}
  - cobra
  - pitone
  - boa: {kind: rettile}
  - anaconda
  - serpente a sonagli
  - biscia
  - mamba

entries:
  - boa constrictor
  - mamba nero
  - mamba verde
  - cobra reale
  - cobra sputatore
  - serpente dagli occhiali
  - aspide
  - marasso
  - biacco
  - natrice
  - biscia dal collare
  - biscia d'acqua
  - saettone
  - cervone
  - colubro
  - coronella
  - serpente corallo
  - falso corallo
  - serpente del grano
  - serpente del latte
  - serpente reale
  - serpente marino: {kind: rettile}
  - taipan
  - bungaro
  - mocassino: {kind: rettile}
  - testa di rame
  - ferro di lancia
  - boomslang
  - vipera cornuta
  - ceraste
  - vipera del Gabon
  - vipera soffiante
  - pitone reale
  - pitone reticolato
  - pitone moluro
  - serpente giarrettiera
  - serpente tigre
  - serpente bruno
  - serpente volante
  - naja
  - titanoboa
  - crotalo
  - vipera comune
  - vipera dal corno
  - vipera dell'Orsini
  - vipera di Russell
  - vipera della morte
  - cobra egiziano
  - cobra indiano
  - pitone verde
  - pitone birmano
  - pitone tappeto
  - pitone di Seba
  - boa arcobaleno
  - boa smeraldino
  - boa delle sabbie
  - anaconda verde
  - anaconda gialla
  - natrice tassellata
  - natrice viperina
  - colubro leopardino
  - colubro lacertino
  - serpente gatto
  - serpente dei ratti
  - muso di porcello

disputed:
  - orbettino
  - serpe
  - basilisco: {kind: rettile}

wrong:
  - lombrico
  - anguilla
  - lucertola
