format: 3
clue: È una costellazione
coverage: common
theme: scienza
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Nomi di costellazioni, Costellazione del cielo, Costellazione del firmamento, Costellazione del cielo notturno, Gruppo di stelle]
within: [stella]

familiar:
  - Orsa Maggiore
  - Orsa Minore
  - Orione: {kind: astro}
  - Cassiopea
  - Andromeda
  - Pegaso: {kind: astro}
  - Cigno
  - Croce del Sud
  - Ariete: {kind: astro}
  - Toro: {kind: astro}
  - Gemelli: {kind: astro}
  - Cancro
  - Leone: {kind: astro}
  - Vergine: {kind: astro}
  - Bilancia
  - Scorpione
  - Sagittario
  - Capricorno
  - Acquario
  - Pesci

entries:
  - Grande Carro
  - Piccolo Carro
  - Aquila
  - Altare: {kind: astro}
  - Auriga
  - Balena
  - Boote
  - Bulino
  - Bussola
  - Camaleonte
  - Cane Maggiore
  - Cane Minore
  - Cani da Caccia
  - Carena
  - Cavallino
  - Cefeo
  - Centauro
  - Chioma di Berenice
  - Colomba
  - Compasso
  - Corona Australe
  - Corona Boreale
  - Corvo
  - Cratere
  - Delfino
  - Dorado
  - Drago
  - Ercole: {kind: astro}
  - Eridano: {kind: astro}
  - Fenice
  - Fornace
  - Freccia: {kind: astro}
  - Giraffa
  - Gru
  - Idra: {kind: astro}
  - Idra Maschio
  - Indiano
  - Leone Minore
  - Lepre
  - Lince
  - Lira
  - Lucertola
  - Lupo
  - Macchina Pneumatica
  - Mensa
  - Microscopio
  - Mosca
  - Ofiuco
  - Orologio
  - Ottante
  - Pavone
  - Perseo
  - Pesce Australe
  - Pesce Volante
  - Pittore
  - Poppa
  - Regolo: {kind: astro}
  - Squadra
  - Reticolo
  - Scudo
  - Scultore
  - Serpente
  - Sestante
  - Telescopio
  - Triangolo
  - Triangolo Australe
  - Tucano
  - Uccello del Paradiso
  - Unicorno
  - Vele
  - Volpetta

disputed:
  - Pleiadi
  - Cintura di Orione
  - Nave Argo
  - Iadi

wrong:
  - Sirio: {kind: astro}
  - Sole
  - Vega
  - Stella Polare
  - Via Lattea
