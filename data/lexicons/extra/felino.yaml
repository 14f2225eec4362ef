format: 3
clue: È un felino
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Felidi, Tipi di felini, Animali della famiglia dei felini, Specie di felini]
within: [animale]

familiar:
  - gatto: {kind: mammifero}
  - leone: {kind: mammifero}
  - tigre
  - pantera: {kind: mammifero}
  - leopardo
  - ghepardo
  - giaguaro
  - puma
  - lince

entries:
  - gatta
  - micio
  - leonessa
  - coguaro
  - ocelot
  - serval
  - gattopardo
  - caracal
  - gatto selvatico
  - leopardo delle nevi
  - leopardo nebuloso
  - pantera nera
  - tigre del Bengala
  - tigre siberiana
  - tigre bianca
  - tigre di Sumatra
  - tigre dai denti a sciabola
  - margay
  - jaguarundi
  - gatto di Pallas
  - gatto delle sabbie
  - gatto pescatore
  - gatto leopardo
  - lince rossa
  - lince pardina
  - ligre
  - tigone
  - kodkod
  - oncilla
  - tigrotto
  - leoncino
  - gattino
  - leone bianco
  - leone asiatico
  - leopardo dell'Amur
  - lince canadese
  - gatto dorato
  - gatto marmorizzato
  - gatto dai piedi neri
  - gatto della giungla
  - gatto delle pampas
  - leone delle caverne

disputed:
  - persiano
  - siamese
  - soriano
  - certosino
  - maine coon

wrong:
  - iena: {kind: mammifero}
  - lupo: {kind: mammifero}
  - volpe: {kind: mammifero}
  - orso: {kind: mammifero}
