format: 2
clue: È un saluto
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Modi di salutare, Formule di saluto, Parole per salutare, Modi per dire ciao]

familiar:
  - ciao
  - buongiorno
  - buonasera
  - buonanotte
  - arrivederci
  - salve
  - addio
  - a presto
  - a domani
  - hello

entries:
  - buondì
  - buon pomeriggio
  - buona giornata
  - buona serata
  - arrivederla
  - a dopo
  - a più tardi
  - alla prossima
  - ci vediamo
  - ci sentiamo
  - a risentirci
  - benvenuto
  - bentornato
  - ben trovato
  - piacere
  - ehi
  - ehilà
  - bella
  - come va
  - stammi bene
  - buon viaggio
  - sogni d'oro
  - saluti
  - cordiali saluti
  - distinti saluti
  - ossequi
  - omaggi
  - ave
  - hi
  - bye
  - goodbye
  - good morning
  - hola
  - adiós
  - hasta la vista
  - bonjour
  - salut
  - au revoir
  - hallo
  - auf Wiedersehen
  - aloha
  - namasté
  - shalom
  - salam  # ok: spelling
  - konnichiwa
  - sayonara
  - ni hao
  - stretta di mano
  - abbraccio
  - bacio
  - inchino
  - baciamano
  - batti cinque
  - cenno
