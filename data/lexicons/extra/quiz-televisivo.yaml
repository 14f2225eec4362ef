format: 3
clue: È un quiz televisivo
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Giochi a premi in TV, Quiz TV, Game show, Telequiz, Giochi televisivi]
within: [programma-tv]

familiar:
  - L'eredità
  - "Chi vuol essere milionario?": {kind: titolo}
  - La ruota della fortuna
  - Affari tuoi
  - Reazione a catena
  - Avanti un altro!
  - Caduta libera
  - Soliti ignoti

entries:
  - "Lascia o raddoppia?"
  - Rischiatutto
  - Passaparola
  - Sarabanda
  - "Ok, il prezzo è giusto!"
  - Il pranzo è servito
  - Tira e molla
  - The Wall
  - Conto alla rovescia
  - The Money Drop
  - Guess My Age
  - Cash or Trash
  - Don't Forget the Lyrics
  - Bis
  - Telemike
  - Superflash
  - Il musichiere
  - "Scommettiamo che...?"
  - Per un pugno di libri
  - Luna Park
  - La zingara
  - Mercante in fiera
  - Il gioco delle coppie
  - Doppio slalom
  - Genius
  - The Floor
  - Ciao Darwin
  - Giochi senza frontiere
  - "100% Italia"
