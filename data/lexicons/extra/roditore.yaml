format: 3
clue: È un roditore
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Tipi di roditori, Animali roditori, Specie di roditori]
within: [animale]

familiar:
  - topo
  - criceto
  - scoiattolo
  - castoro
  - ratto: {kind: mammifero}
  - marmotta
  - ghiro
  - porcellino d'India

entries:
  - sorcio
  - pantegana
  - nutria
  - castorino: {kind: mammifero}
  - cincillà: {kind: mammifero}
  - istrice
  - porcospino
  - capibara
  - gerbillo
  - arvicola
  - moscardino
  - quercino
  - lemming
  - cane della prateria
  - tamia
  - degu
  - aguti
  - paca
  - marà
  - viscaccia
  - gerboa
  - topo muschiato  # ok: spelling
  - talpa senza pelo
  - eterocefalo
  - scoiattolo volante
  - citello
  - topo di campagna
  - ratto canguro
  - ursone
  - topolino
  - topo selvatico
  - ratto nero
  - surmolotto
  - scoiattolo rosso
  - scoiattolo grigio
  - criceto russo
  - criceto dorato
  - driomio
  - spalace
  - hutia
  - tuco-tuco
  - gundi
  - lepre saltatrice
  - coendù

disputed:
  - coniglio: {kind: mammifero}
  - lepre: {kind: mammifero}

wrong:
  - talpa: {kind: mammifero}
  - riccio: {kind: mammifero}
  - furetto
  - pipistrello
