format: 2
clue: È un segnale stradale
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cartelli stradali, Segnaletica stradale, Segnali del codice della strada]

familiar:
  - stop
  - dare la precedenza
  - divieto di sosta
  - divieto di accesso
  - senso unico
  - limite di velocità
  - rotatoria
  - attraversamento pedonale
  - lavori in corso
  - parcheggio
  - divieto di sorpasso
  - semaforo

entries:
  - precedenza
  - rotonda
  - strisce pedonali
  - divieto di fermata
  - divieto di transito
  - divieto di inversione
  - divieto di segnalazioni acustiche
  - passo carrabile
  - diritto di precedenza
  - incrocio
  - curva pericolosa
  - doppia curva
  - dosso
  - cunetta
  - strettoia
  - strada sdrucciolevole
  - strada deformata
  - caduta massi
  - animali selvatici
  - bambini
  - passaggio a livello
  - croce di Sant'Andrea
  - discesa pericolosa
  - salita ripida
  - vento laterale
  - ponte mobile
  - pericolo generico
  - doppio senso
  - direzione obbligatoria
  - obbligo di catene
  - pista ciclabile
  - area pedonale
  - ZTL
  - strada senza uscita
  - galleria
  - autostrada
  - deviazione
  - ospedale
  - fermata dell'autobus
  - distributore
  - via libera
  - pericolo
  - divieto
  - obbligo
  - indicazione
  - curva
  - tornante
  - divieto di svolta
  - obbligo di svolta
  - distanza di sicurezza
  - limite di altezza
  - limite di peso
  - fine del divieto
  - banchina cedevole
  - ghiaccio
  - pericolo di incendio
  - attraversamento ciclabile
  - attraversamento tranviario
  - confluenza
  - dogana
  - zona disco
  - rimozione forzata
  - corsia preferenziale
  - area di servizio
  - piazzola di sosta
  - pronto soccorso
  - campeggio
  - uscita
