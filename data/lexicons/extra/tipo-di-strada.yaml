format: 2
clue: È un tipo di strada
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Tipi di vie, Strade e vie, Tipologie di strada, "Vie, viali e altre strade"]

familiar:
  - autostrada
  - via
  - viale
  - vicolo
  - sentiero
  - superstrada
  - corso
  - tangenziale
  - statale
  - provinciale
  - sterrato

entries:
  - comunale
  - regionale
  - urbana
  - extraurbana
  - circonvallazione
  - raccordo
  - bretella
  - svincolo
  - complanare
  - controviale
  - traversa
  - viottolo
  - vialetto
  - viuzza
  - stradina
  - stradone
  - mulattiera
  - carrareccia
  - tratturo
  - strada bianca
  - asfaltata
  - pista
  - pista ciclabile
  - pedonale
  - senso unico
  - doppio senso
  - vicolo cieco
  - scorciatoia
  - litoranea
  - lungomare
  - lungolago
  - lungofiume
  - panoramica
  - sopraelevata
  - cavalcavia
  - viadotto
  - galleria
  - sottopasso
  - rettilineo
  - tornante
  - salita
  - discesa
  - calle
  - caruggio
  - boulevard
  - consolare
  - privata
  - vicinale
  - arteria
  - variante
  - passante
  - anello
  - diramazione
  - forestale
  - lastricato
  - selciato
  - ciclabile
  - passeggiata
  - vico
  - contrada
  - cardo: {kind: altro}
  - avenue
  - tunnel
  - traforo

disputed:
  - piazza
  - largo
  - rotonda
  - incrocio
  - ponte
  - rampa
