format: 3
clue: È un animale del deserto
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali che vivono nel deserto, Vive nel deserto, Fauna del deserto]
within: [animale]

familiar:
  - cammello: {kind: animale}
  - dromedario
  - scorpione: {kind: animale}
  - serpente
  - fennec
  - lucertola
  - serpente a sonagli
  - avvoltoio

entries:
  - coyote
  - sciacallo
  - iena: {kind: animale}
  - suricato
  - gerbillo
  - gerboa
  - topo del deserto
  - ratto canguro
  - orice
  - addax
  - gazzella
  - antilope
  - caracal
  - gatto delle sabbie
  - vipera cornuta
  - ceraste
  - vipera: {kind: animale}
  - cobra
  - varano
  - geco
  - iguana
  - scinco
  - uromastice
  - mostro di Gila
  - diavolo spinoso
  - drago barbuto
  - tartaruga: {kind: animale}
  - struzzo
  - corridore della strada
  - falco
  - scarabeo
  - locusta
  - tarantola
  - ragno
  - formica: {kind: animale}
  - dingo
  - canguro
  - armadillo
  - lepre: {kind: animale}
  - onagro
  - volpe
  - ghepardo
  - puma
  - lince rossa
  - pecari
  - asino selvatico
  - ammotrago
  - stambecco
  - springbok
  - irace
  - talpa dorata
  - bilby
  - topo
  - pipistrello
  - emù
  - aquila
  - gufo
  - civetta
  - corvo
  - grandule
  - ubara
  - crotalo
  - mamba
  - taipan
  - agama
  - frinosoma
  - chuckwalla
  - testuggine
  - solifugo
  - vedova nera
  - cavalletta
  - termite

wrong:
  - pinguino: {kind: animale}
  - foca
  - orso polare
