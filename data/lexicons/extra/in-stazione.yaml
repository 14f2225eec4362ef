format: 2
clue: Si trova in stazione
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose che si trovano in una stazione ferroviaria, Alla stazione dei treni]

familiar:
  - treno
  - binario
  - biglietto
  - biglietteria
  - valigia
  - capostazione
  - controllore
  - passeggero
  - tabellone
  - panchina
  - orologio

entries:
  - viaggiatore
  - rotaia
  - banchina
  - marciapiede
  - pensilina
  - sottopassaggio
  - sala d'attesa
  - obliteratrice
  - altoparlante
  - orario
  - vagone
  - carrozza
  - locomotiva
  - macchinista
  - capotreno
  - ferroviere
  - pendolare
  - turista
  - facchino
  - polizia
  - bar
  - edicola
  - tabaccheria
  - negozio
  - libreria
  - bagno
  - distributore automatico
  - deposito bagagli
  - ufficio informazioni
  - scala mobile
  - ascensore
  - tornello
  - linea gialla
  - semaforo
  - scambio
  - fischietto
  - paletta
  - carrello
  - trolley
  - zaino
  - taxi
  - autobus
  - metropolitana
  - parcheggio
  - cestino
  - piccione
  - bancomat
  - ritardo
  - Frecciarossa
  - Italo
  - Intercity
  - regionale
  - locomotore
  - traversine
  - massicciata
  - respingente
  - segnale
  - sovrappasso
  - scale
  - atrio
  - ingresso
  - uscita
  - sportello
  - bigliettaio
  - abbonamento
  - arrivi
  - partenze
  - coincidenza
  - annunci
  - monitor
  - campanella
  - cartello
  - mappa
  - pubblicità
  - telecamere
  - bagagli
  - borsone
  - poliziotto
  - Polfer
  - militari
  - tassista
  - studenti
  - senzatetto
  - folla
  - fila
  - sedie
  - fontanella
  - ristorante
  - farmacia
  - giornali
  - biciclette
  - tram
