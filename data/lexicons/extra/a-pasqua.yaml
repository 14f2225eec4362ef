format: 2
clue: Fa pensare alla Pasqua
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Cose di Pasqua, Si vede a Pasqua, Simboli della Pasqua, Cose pasquali, Ha a che fare con la Pasqua]

familiar:
  - uovo
  - colomba
  - coniglio
  - agnello
  - cioccolato
  - sorpresa
  - pulcino
  - campana
  - ulivo
  - Gesù
  - resurrezione
  - croce

entries:
  - ovetti
  - uova sode
  - gallina
  - cestino
  - caccia alle uova
  - pastiera
  - casatiello
  - torta pasqualina
  - cassata
  - capretto
  - carciofi
  - pranzo
  - Pasquetta
  - picnic
  - grigliata
  - gita
  - vacanze
  - primavera
  - fiori di pesco
  - palma
  - Domenica delle Palme
  - Quaresima
  - Settimana Santa
  - Venerdì Santo
  - Via Crucis
  - Ultima Cena
  - lavanda dei piedi
  - passione
  - sepolcro
  - processione
  - messa
  - veglia
  - cero
  - benedizione
  - Papa
  - pace
  - auguri
  - uovo di cioccolato
  - coniglietto
  - lepre
  - pecorella
  - rondine
  - nido
  - fiori
  - ramoscello
  - chiesa
  - Cristo
  - crocifissione
  - crocifisso
  - Calvario
  - Golgota
  - sindone
  - apostoli
  - Giuda
  - Pilato
  - Maddalena
  - Madonna
  - Gerusalemme
  - angelo
  - domenica
  - aprile
  - marzo
  - digiuno
  - preghiera
  - confessione
  - comunione
  - alleluia
  - rinascita
  - festa
  - famiglia
  - parenti
  - scampagnata
  - abbacchio
  - corallina
  - scarcella
  - tortano
  - canditi
  - mandorle
  - glassa
  - dolci: {kind: altro}
