format: 2
clue: È una parola gentile
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Formule di cortesia, Parole della buona educazione, Espressioni di cortesia]

familiar:
  - grazie
  - prego
  - per favore
  - scusa
  - per piacere
  - permesso
  - buongiorno
  - ti voglio bene
  - complimenti

entries:
  - per cortesia
  - grazie mille
  - mi scusi
  - mi dispiace
  - perdonami
  - pardon
  - di niente
  - figurati
  - non c'è di che
  - volentieri
  - con piacere
  - piacere
  - gentilmente
  - dopo di lei
  - si accomodi
  - benvenuto
  - buonasera
  - buonanotte
  - buona giornata
  - buon appetito
  - buon viaggio
  - buona fortuna
  - arrivederci
  - ciao
  - salve
  - salute
  - auguri
  - congratulazioni
  - bravo
  - come stai
  - posso aiutarti
