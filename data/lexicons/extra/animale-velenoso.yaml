format: 3
clue: È un animale velenoso
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali con il veleno, Specie animali velenose]
within: [animale]

familiar:
  - vipera: {kind: animale}
  - cobra
  - scorpione: {kind: animale}
  - ragno
  - medusa
  - serpente
  - vedova nera
  - tarantola
  - serpente a sonagli

entries:
  - mamba
  - aspide
  - marasso
  - taipan
  - serpente corallo
  - serpente marino
  - bungaro
  - ragno violino
  - malmignatta
  - ape: {kind: animale}
  - vespa: {kind: animale}
  - calabrone
  - formica di fuoco
  - processionaria
  - scolopendra
  - pesce palla
  - pesce pietra
  - pesce scorpione
  - tracina  # ok: spelling
  - scorfano
  - razza
  - pastinaca
  - polpo dagli anelli blu
  - caravella portoghese
  - cubomedusa
  - anemone di mare
  - cono
  - rana freccia
  - rana: {kind: animale}
  - rospo
  - salamandra
  - mostro di Gila
  - drago di Komodo
  - ornitorinco
  - lori lento
  - crotalo
  - cobra reale
  - mamba nero
  - vipera cornuta
  - vipera del Gabon
  - ceraste
  - mocassino
  - testa di rame
  - ferro di lancia
  - boomslang
  - serpente tigre
  - serpente bruno
  - eloderma
  - ululone
  - tritone
  - ragno delle banane
  - ragno eremita
  - migale
  - bombo
  - formica proiettile
  - centopiedi
  - cantaride
  - trigone  # ok: spelling
  - irukandji
  - solenodonte
  - pitohui

wrong:
  - pitone
  - boa
  - anaconda
