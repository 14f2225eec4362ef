format: 3
clue: È d'oro
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose dorate, È color oro]
within: [cosa]

familiar:
  - anello
  - collana
  - medaglia
  - corona
  - lingotto
  - moneta
  - bracciale
  - orecchini
  - coppa
  - orologio
  - fede

entries:
  - catenina
  - ciondolo
  - spilla
  - gemelli
  - diadema
  - scettro
  - trono
  - pepita
  - doblone
  - tesoro
  - dente
  - calice
  - croce
  - cornice
  - candelabro
  - posate
  - penna
  - chiave
  - trofeo
  - Oscar
  - Pallone d'oro
  - disco d'oro
  - Boccino
  - vello
  - maschera di Tutankhamon
  - Madonnina: {kind: altro}
  - aureola
  - cupola
  - statua
  - tromba
  - stella
  - sole
  - grano
  - miele
  - capelli
  - gioiello
  - catena
  - collier
  - girocollo
  - cavigliera
  - medaglietta
  - medaglione
  - crocifisso
  - rosario
  - piercing
  - fermacravatta
  - fibbia
  - bottone
  - tiara
  - sigillo
  - marengo
  - zecchino
  - fiorino
  - ducato
  - sterlina
  - gettone
  - ostensorio
  - reliquiario
  - pisside
  - sarcofago
  - idolo
  - statuetta
  - targa
  - Leone d'oro
  - Palma d'oro
  - Tapiro d'oro
  - filigrana
  - sassofono
  - spiga
