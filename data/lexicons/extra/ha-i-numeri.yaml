format: 3
clue: Ha i numeri sopra
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose con i numeri, Cose numerate, Ci sono scritti dei numeri]
within: [cosa]

familiar:
  - orologio
  - calcolatrice
  - calendario
  - telefono
  - righello
  - targa
  - telecomando
  - bilancia
  - termometro
  - tastiera
  - tombola

entries:
  - metro
  - goniometro
  - sveglia
  - cronometro
  - timer
  - dado
  - carte da gioco
  - roulette
  - palla da biliardo
  - bersaglio
  - sudoku
  - schedina
  - biglietto
  - banconota
  - moneta
  - assegno
  - carta di credito
  - scontrino
  - bolletta
  - codice a barre
  - cartellino del prezzo
  - francobollo
  - pagina
  - agenda
  - pagella
  - maglia da calcio
  - pettorale
  - tabellone
  - ascensore
  - cassaforte
  - lucchetto
  - bancomat
  - cassa
  - contatore
  - tachimetro
  - contachilometri
  - autobus: {kind: altro}
  - binario
  - numero civico
  - cartello stradale
  - scarpa
  - forno
  - siringa
  - cellulare
  - computer
  - tastierino
  - display
  - citofono
  - POS
  - parchimetro
  - distributore
  - microonde
  - lavatrice
  - termostato
  - barometro
  - manometro
  - cruscotto
  - calibro
  - squadra
  - riga
  - misurino
  - biberon
  - meridiana
  - tavola pitagorica
  - tavola periodica
  - libro
  - diario
  - registro
  - rubrica
  - elenco telefonico
  - orario
  - menù
  - listino
  - fattura
  - ricevuta
  - etichetta
  - patente
  - passaporto
  - carta d'identità
  - codice fiscale
  - tessera
  - gratta e vinci
  - cartella della tombola
  - gioco dell'oca
  - cruciverba
  - fiche
  - candelina
  - maglia
  - podio
  - auto da corsa
  - tram
  - taxi
  - poltrona del cinema
  - armadietto
  - pietra miliare
