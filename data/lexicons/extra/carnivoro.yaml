format: 3
clue: È un animale carnivoro
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Carnivori, Animali che mangiano carne, Predatori, Animali predatori]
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

wrong:
  - mucca
  - cavallo: {kind: animale}
  - pecora: {kind: animale}
  - coniglio: {kind: animale}
  - giraffa: {kind: animale}
