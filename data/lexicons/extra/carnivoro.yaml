format: 3
clue: È un animale carnivoro
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Carnivori, Animali che mangiano carne]
within: [animale]

familiar:
  - leone: {kind: animale}
  - tigre
  - lupo: {kind: animale}
  - squalo
  - coccodrillo: {kind: animale}
  - ghepardo
  - leopardo
  - iena: {kind: animale}
  - aquila
  - gatto: {kind: animale}
  - cane
  - volpe: {kind: animale}
  - pantera
  - orso: {kind: animale}

entries:
  - giaguaro
  - puma
  - lince
  - sciacallo
  - coyote
  - dingo
  - licaone
  - orso polare
  - faina
  - donnola
  - martora
  - ermellino: {kind: animale}
  - furetto
  - visone
  - puzzola
  - lontra
  - ghiottone
  - mangusta
  - diavolo della Tasmania
  - foca
  - otaria
  - tricheco
  - orca
  - delfino: {kind: animale}
  - capodoglio
  - falco
  - poiana
  - gufo: {kind: animale}
  - civetta
  - barbagianni
  - avvoltoio
  - condor
  - pinguino: {kind: animale}
  - alligatore
  - caimano
  - serpente
  - vipera: {kind: animale}
  - cobra
  - pitone
  - boa
  - anaconda
  - varano
  - drago di Komodo
  - piranha
  - barracuda
  - luccio
  - murena
  - polpo
  - ragno
  - scorpione: {kind: animale}
  - mantide
  - rana: {kind: animale}
  - tirannosauro
  - velociraptor
  - leonessa
  - ocelot
  - serval
  - caracal
  - gatto selvatico
  - leopardo delle nevi
  - fennec
  - cuon
  - fossa
  - genetta
  - suricato
  - zibellino
  - tasso del miele
  - talpa
  - toporagno
  - leone marino
  - foca leopardo
  - elefante marino
  - narvalo
  - beluga
  - focena
  - nibbio
  - sparviero
  - astore
  - gheppio
  - grifone
  - gipeto
  - allocco
  - assiolo
  - arpia
  - albanella
  - serpentario
  - airone
  - pellicano
  - cormorano
  - martin pescatore
  - albatro
  - gaviale
  - mamba
  - serpente a sonagli
  - biscia
  - biacco
  - camaleonte
  - geco
  - rospo
  - salamandra
  - squalo bianco
  - tonno
  - pesce spada
  - cernia
  - siluro
  - rana pescatrice
  - razza
  - calamaro
  - seppia
  - tarantola
  - libellula
  - coccinella

wrong:
  - mucca
  - cavallo: {kind: animale}
  - pecora: {kind: animale}
  - coniglio: {kind: animale}
  - giraffa: {kind: animale}
