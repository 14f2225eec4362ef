format: 3
clue: È un papa
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Papi, Nomi di papi, Pontefici, Papi della storia]

familiar:
  - Francesco
  - Giovanni Paolo II
  - Benedetto XVI
  - Giovanni XXIII
  - Leone XIV
  - Pietro
  - Paolo VI

entries:
  - Papa Francesco
  - Giovanni Paolo
  - Benedetto
  - Giovanni
  - San Pietro: {kind: storico}
  - Paolo: {kind: storico}
  - Giovanni Paolo I
  - Pio XII
  - Pio XI
  - Pio X
  - Pio IX
  - Pio
  - Leone XIII
  - Leone X
  - Leone Magno
  - Benedetto XV
  - Gregorio Magno
  - Gregorio: {kind: storico}
  - Gregorio VII
  - Gregorio XIII
  - Bonifacio VIII
  - Celestino V
  - Celestino
  - Giulio II
  - Giulio
  - Alessandro VI
  - Borgia: {kind: storico}
  - Alessandro: {kind: storico}
  - Sisto IV
  - Sisto
  - Sisto V
  - Urbano II
  - Urbano VIII
  - Innocenzo III
  - Clemente VII
  - Clemente
  - Silvestro
  - Lino
  - Anacleto
  - Callisto
  - Adriano: {kind: storico}
  - Onorio: {kind: storico}
  - Niccolò
  - Martino
  - Eugenio
  - Stefano
  - Sergio
  - Marcello: {kind: storico}
  - Damaso
  - Felice
  - Zaccaria
  - Pasquale
  - Vittore
  - Gelasio
  - Fabiano
  - Cornelio
  - Zefirino
  - Evaristo
  - Formoso
  - Ilario
  - Lucio
  - Anastasio
