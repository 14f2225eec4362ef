format: 3
clue: Si trova in classe
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [In aula, In un'aula scolastica]

familiar:
  - banco
  - sedia
  - lavagna
  - cattedra
  - gesso
  - cancellino
  - maestra
  - alunno: {kind: altro}
  - zaino
  - libro
  - quaderno
  - astuccio
  - penna
  - matita
  - cartina geografica
  - cestino

entries:
  - maestro: {kind: altro}
  - studente
  - professore: {kind: altro}
  - insegnante
  - compagno
  - LIM
  - registro
  - computer
  - tablet
  - proiettore
  - armadio
  - scaffale
  - libreria
  - attaccapanni
  - finestra
  - porta
  - tenda
  - termosifone
  - lampada
  - orologio
  - calendario
  - crocifisso
  - cartellone
  - disegno
  - alfabetiere
  - mappamondo
  - bacheca
  - diario
  - gomma
  - righello
  - temperino
  - pennarello
  - pastello
  - evidenziatore
  - colla
  - forbici
  - compasso
  - squadra
  - calcolatrice
  - dizionario
  - foglio
  - grembiule
  - giacca
  - merenda
  - borraccia
  - pianta
  - muro
  - pavimento
  - orario
  - allievo
  - scolaro
  - professoressa
  - supplente
  - cartella
  - gessetto
  - cimosa
  - lavagna interattiva
  - armadietto
  - mensola
  - cassetto
  - appendiabiti
  - poster
  - planisfero
  - mappa
  - abaco
  - regoli
  - atlante
  - vocabolario
  - sussidiario
  - album
  - raccoglitore
  - cartellina
  - cartoncino
  - biro
  - bianchetto
  - goniometro
  - riga
  - scotch
  - spillatrice
  - puntine
  - graffette
  - colori
  - tempere
  - acquerelli
  - pennello
  - flauto
  - compiti
  - verifica
  - appunti
  - bigliettini
  - fazzoletti
  - bottiglia
  - cellulare
  - occhiali
  - schermo
  - stampante
  - presa
  - interruttore
  - neon
  - tapparella
  - soffitto
  - bandiera

disputed:
  - campanella
  - bidello: {kind: altro}

wrong:
  - palestra
  - mensa
  - segreteria
  - cortile
  - scuolabus
