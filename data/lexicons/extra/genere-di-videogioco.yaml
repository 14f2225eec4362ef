format: 3
clue: È un genere di videogiochi
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Tipi di videogiochi, Categorie di videogiochi]

familiar:
  - sparatutto
  - avventura
  - azione
  - platform
  - gioco di ruolo: {kind: altro}
  - sport
  - corse
  - strategia
  - picchiaduro

entries:
  - FPS
  - piattaforme
  - RPG
  - GDR
  - sportivo
  - guida
  - simulazione
  - simulatore
  - puzzle
  - rompicapo
  - horror
  - survival
  - sopravvivenza
  - battle royale
  - arcade
  - open world
  - sandbox
  - stealth
  - gestionale
  - musicale
  - MMORPG
  - MOBA
  - roguelike
  - metroidvania
  - soulslike
  - tower defense
  - punta e clicca
  - party game
  - quiz
  - educativo
  - combattimento
  - lotta
  - guerra
  - calcio
  - strategico
  - fantasy
  - indie
  - casual
  - ballo
  - carte
  - logica
  - costruzione
  - manageriale
  - multiplayer
