format: 3
clue: È un animale in via di estinzione
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali a rischio di estinzione, Specie a rischio, Specie minacciate]
within: [animale]

familiar:
  - panda: {kind: animale}
  - tigre
  - rinoceronte
  - orso polare
  - gorilla: {kind: animale}
  - koala
  - elefante
  - balena
  - orango
  - tartaruga marina

entries:
  - tartaruga: {kind: animale}
  - leopardo delle nevi
  - leopardo
  - ghepardo
  - leone: {kind: animale}
  - giaguaro
  - lince
  - panda rosso
  - scimpanzé
  - bonobo
  - lemure
  - gibbone
  - pangolino
  - foca monaca
  - orso marsicano
  - vaquita
  - balenottera azzurra
  - capodoglio
  - dugongo
  - lamantino
  - lontra
  - licaone
  - okapi
  - giraffa: {kind: animale}
  - ippopotamo
  - tapiro
  - saola
  - addax
  - diavolo della Tasmania
  - kakapo
  - kiwi
  - condor
  - capovaccaio
  - gipeto
  - albatro
  - pinguino: {kind: animale}
  - axolotl
  - drago di Komodo
  - gaviale
  - squalo
  - storione
  - anguilla
  - pesce sega
  - panda gigante
  - tigre siberiana
  - tigre di Sumatra
  - tigre del Bengala
  - leopardo dell'Amur
  - leopardo nebuloso
  - lince pardina
  - rinoceronte nero
  - rinoceronte di Giava
  - rinoceronte di Sumatra
  - gorilla di montagna
  - nasica
  - aye-aye
  - indri
  - mandrillo
  - lori lento
  - orso malese
  - lontra marina
  - visone europeo
  - lupo rosso
  - cuon
  - fossa
  - cincillà
  - numbat
  - bilby
  - quokka
  - formichiere gigante
  - armadillo gigante
  - banteng
  - anoa
  - babirussa
  - zebra di Grevy
  - cavallo di Przewalski
  - balena franca
  - inia
  - ibis eremita
  - ara giacinto
  - aquila delle Filippine
  - kagu
  - takahe
  - testuggine
  - proteo
  - squalo balena
  - squalo bianco
  - squalo martello
  - manta
  - celacanto
  - cavalluccio marino
  - corallo

disputed:
  - ape: {kind: animale}
  - lupo: {kind: animale}
  - aquila
  - tonno rosso
  - delfino: {kind: animale}
  - orso: {kind: animale}
  - bisonte
