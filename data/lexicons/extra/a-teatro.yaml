format: 1
clue: Si trova a teatro
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - palcoscenico
  - sipario
  - attore
  - poltrona
  - pubblico
  - platea
  - quinte
  - costume
  - maschera
  - scenografia
  - riflettore
  - biglietto

entries:
  - palco
  - camerino
  - loggione
  - galleria
  - palchetto
  - balconata
  - foyer
  - ridotto
  - botteghino
  - biglietteria
  - guardaroba
  - proscenio
  - ribalta
  - fondale
  - botola
  - buca dell'orchestra
  - orchestra
  - direttore d'orchestra
  - regista
  - suggeritore
  - comparsa
  - ballerino
  - cantante
  - coro
  - musicista
  - spettatore
  - scenografo
  - costumista
  - truccatore
  - macchinista
  - copione
  - locandina
  - libretto
  - microfono
  - luci
  - occhio di bue
  - lampadario
  - binocolo
  - parrucca
  - trucco
  - tenda
  - sedia
  - applauso
  - spettacolo
  - commedia
  - tragedia
  - opera
  - balletto
  - scena
  - marionetta
  - burattino
  - uscita di sicurezza
  - bar
  - ballerina
  - comico
  - musical
