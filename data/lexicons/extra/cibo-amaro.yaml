format: 3
clue: Ha un sapore amaro
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi amari, Cose amare, Alimenti amari, Cibi e bevande amari]
within: [cosa]

familiar:
  - caffè
  - cioccolato fondente: {kind: cibo}
  - cacao
  - radicchio
  - cicoria
  - rucola
  - pompelmo
  - medicina
  - carciofo

entries:
  - birra
  - amaro
  - fernet
  - Campari: {kind: altro}
  - acqua tonica
  - chinotto
  - tè verde
  - indivia
  - catalogna
  - puntarelle
  - cime di rapa
  - cardo
  - tarassaco
  - lampascioni
  - cavoletti di Bruxelles
  - melanzana
  - olive
  - mandorla amara
  - arancia amara
  - scorza di limone
  - bergamotto
  - rabarbaro
  - genziana
  - assenzio
  - china
  - luppolo
  - liquirizia
  - fegato
  - fiele
  - miele di castagno
  - sciroppo: {kind: cibo}
  - veleno
  - scarola
  - indivia belga
  - friarielli
  - broccoletti
  - cicorino
  - crescione
  - rapa
  - pomelo  # ok: spelling
  - cedro
  - noci
  - tè
  - matcha
  - mate
  - bitter
  - Negroni
  - aloe
