format: 3
clue: È un personaggio di Star Wars
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Personaggi di Guerre stellari, Star Wars, Personaggi della saga di Star Wars]

familiar:
  - Luke Skywalker
  - Darth Vader
  - Yoda
  - Leia
  - Han Solo
  - Chewbecca
  - Obi-Wan Kenobi: {kind: altro}
  - R2-D2
  - C-3PO
  - Anakin Skywalker

entries:
  - Luke
  - Leila
  - Principessa Leila
  - Obi-Wan
  - C1-P8
  - D-3BO
  - Anakin
  - Palpatine
  - Padmé Amidala
  - Qui-Gon Jinn
  - Mace Windu
  - Darth Maul
  - Conte Dooku
  - Generale Grievous
  - Jar Jar Binks
  - Jabba
  - Boba Fett
  - Jango Fett
  - Lando Calrissian
  - Lando
  - Rey
  - Finn
  - Poe Dameron
  - Poe: {kind: altro}
  - Kylo Ren
  - Ben Solo
  - BB-8
  - Snoke
  - Hux
  - Phasma
  - Grogu
  - Mandaloriano
  - Din Djarin
  - Ahsoka: {kind: altro}
  - Cassian Andor
  - Andor: {kind: altro}
  - Jyn Erso
  - Tarkin
  - Ammiraglio Ackbar
  - Watto
  - Greedo
  - Thrawn
  - Ezra Bridger
  - Capitano Rex
  - Ewok
  - Stormtrooper

wrong:
  - Spock
  - Capitano Kirk
