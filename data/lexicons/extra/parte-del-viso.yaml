format: 2
clue: È una parte del viso
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Parti della faccia, Parti del volto, Elementi del viso]

familiar:
  - occhio
  - naso
  - bocca
  - guancia
  - mento
  - fronte
  - labbro
  - sopracciglio
  - ciglio
  - orecchio

entries:
  - gota
  - zigomo
  - palpebra
  - narice
  - tempia
  - mascella
  - mandibola
  - dente
  - lingua
  - pupilla
  - iride
  - fossetta
  - barba
  - baffo
  - basetta
  - pizzetto
  - ruga
  - lentiggine
  - neo
  - pelle
  - lobo
  - setto nasale
  - occhiaia
  - orbita
  - gengiva
  - glabella
  - doppio mento

disputed:
  - capello
  - brufolo
  - palato
  - cornea
  - sorriso
  - pelo
  - frangia

wrong:
  - gomito
  - nuca
  - spalla
