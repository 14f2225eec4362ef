format: 3
clue: È un animale feroce
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Bestia feroce, È una belva, Belva feroce]
within: [animale]

familiar:
  - leone: {kind: animale}
  - tigre
  - lupo: {kind: animale}
  - orso: {kind: animale}
  - pantera
  - leopardo
  - coccodrillo: {kind: animale}
  - squalo
  - ghepardo
  - giaguaro
  - iena: {kind: animale}
  - puma

entries:
  - leonessa
  - lince
  - grizzly
  - orso polare
  - orso bruno
  - alligatore
  - caimano
  - orca
  - squalo bianco
  - piranha
  - barracuda
  - ghiottone
  - licaone
  - sciacallo
  - coyote
  - dingo
  - diavolo della Tasmania
  - drago di Komodo
  - tasso del miele
  - leopardo delle nevi
  - foca leopardo
  - cinghiale: {kind: animale}
  - ippopotamo
  - coguaro
  - tigre del Bengala
  - tigre siberiana
  - pantera nera
  - leopardo nebuloso
  - ocelot
  - caracal
  - serval
  - gatto selvatico
  - orso nero
  - kodiak
  - cuon
  - squalo tigre
  - pescecane
  - megalodonte

disputed:
  - rinoceronte
  - gorilla: {kind: animale}
  - toro: {kind: animale}
  - bufalo
  - aquila
  - cobra
  - pitone
  - anaconda
  - serpente
  - tirannosauro
  - volpe: {kind: animale}
  - pitbull

wrong:
  - zanzara
  - medusa
  - zecca
  - ape: {kind: animale}
  - pecora: {kind: animale}
  - coniglio: {kind: animale}
