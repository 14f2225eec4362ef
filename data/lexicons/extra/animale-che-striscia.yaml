format: 3
clue: È un animale che striscia
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali striscianti, Striscia]
within: [animale]

familiar:
  - serpente
  - lumaca
  - verme: {kind: animale}
  - lombrico
  - bruco
  - vipera: {kind: animale}
  - biscia
  - chiocciola: {kind: animale}
  - cobra
  - pitone

entries:
  - boa
  - anaconda
  - mamba
  - serpente a sonagli
  - aspide
  - biacco
  - natrice
  - saettone
  - cervone
  - orbettino
  - luscengola
  - limaccia
  - sanguisuga
  - larva
  - baco
  - millepiedi
  - centopiedi
  - cecilia
  - lucertola
  - coccodrillo: {kind: animale}
  - crotalo
  - marasso
  - colubro
  - coronella
  - serpente corallo
  - serpente del grano
  - taipan
  - bungaro
  - ceraste
  - mocassino
  - boomslang
  - serpe
  - anfisbena
  - lumacone
  - baco da seta
  - processionaria
  - bigattino
  - planaria

disputed:
  - anguilla
  - geco
  - iguana
  - salamandra
  - alligatore
  - varano
  - foca
  - ramarro
  - scolopendra
