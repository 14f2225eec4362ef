format: 3
clue: Si legge
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Letture]
within: [cosa]

familiar:
  - libro
  - giornale
  - rivista
  - fumetto
  - lettera
  - messaggio
  - romanzo
  - poesia
  - fiaba
  - cartello
  - menù

entries:
  - favola
  - racconto
  - giallo
  - saggio
  - biografia
  - manga
  - e-book
  - articolo
  - notizia
  - oroscopo
  - diario
  - e-mail: {kind: altro}
  - cartolina
  - biglietto
  - invito
  - telegramma
  - post
  - blog
  - recensione
  - istruzioni
  - manuale
  - ricetta
  - etichetta
  - bugiardino: {kind: stampato}
  - volantino
  - manifesto
  - insegna
  - targa
  - avviso
  - orario
  - mappa
  - guida
  - catalogo
  - dizionario
  - enciclopedia
  - Bibbia: {kind: altro}
  - Vangelo
  - copione
  - spartito
  - sottotitoli
  - appunti
  - tema
  - pagella
  - contratto
  - testamento
  - bolletta
  - scontrino
  - contatore
  - orologio
  - mano
  - tarocchi
  - labbra
  - pensiero
