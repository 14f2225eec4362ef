format: 3
clue: È un invertebrato
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali invertebrati, Animali senza ossa, Animali senza colonna vertebrale]
within: [animale]

familiar:
  - medusa
  - verme: {kind: animale}
  - lombrico
  - lumaca
  - polpo
  - ragno
  - farfalla: {kind: animale}
  - ape: {kind: animale}
  - formica: {kind: animale}
  - mosca
  - granchio
  - stella marina

entries:
  - chiocciola: {kind: animale}
  - seppia: {kind: animale}
  - calamaro
  - totano: {kind: animale}
  - cozza
  - vongola: {kind: animale}
  - ostrica
  - gambero
  - aragosta: {kind: animale}
  - astice
  - scampo: {kind: animale}
  - paguro
  - riccio di mare
  - cetriolo di mare
  - spugna: {kind: animale}
  - corallo
  - anemone: {kind: animale}
  - sanguisuga
  - tenia
  - scorpione: {kind: animale}
  - zecca
  - acaro
  - millepiedi
  - scolopendra
  - bruco
  - zanzara
  - vespa: {kind: animale}
  - calabrone
  - coccinella
  - grillo
  - cavalletta
  - cicala
  - libellula
  - lucciola
  - scarafaggio
  - scarabeo
  - cimice
  - pulce
  - pidocchio
  - mantide
  - termite
  - falena
  - insetto: {kind: animale}
  - mollusco
  - crostaceo
  - limaccia
  - capasanta
  - tellina
  - patella
  - cannolicchio
  - murice
  - nautilo
  - moscardino
  - nudibranco
  - gamberetto
  - canocchia
  - granseola
  - krill
  - balano  # ok: spelling
  - porcellino di terra
  - limulo
  - ofiura
  - gorgonia
  - idra
  - caravella portoghese
  - planaria
  - ascaride
  - ossiuro
  - nematode
  - tardigrado
  - tarantola
  - vedova nera
  - opilione
  - centopiedi
  - bombo
  - tafano
  - moscerino
  - moscone
  - pappatacio
  - maggiolino
  - cervo volante
  - tarlo
  - tarma
  - afide
  - locusta
  - grillotalpa
  - forbicina
  - insetto stecco
  - pesciolino d'argento
  - baco da seta
  - larva

wrong:
  - serpente
  - rana: {kind: animale}
  - anguilla
