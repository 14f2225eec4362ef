format: 3
clue: È uno scultore
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Scultori famosi, Maestro della scultura, Autore di statue, Artista che scolpisce]
within: [pittore]

familiar:
  - Michelangelo: {kind: autore}
  - Donatello: {kind: autore}
  - Antonio Canova
  - Gian Lorenzo Bernini
  - Auguste Rodin
  - Fidia

entries:
  - Benvenuto Cellini
  - Giambologna
  - Verrocchio: {kind: autore}
  - Ghiberti: {kind: autore}
  - Brunelleschi: {kind: autore}
  - Luca della Robbia
  - Jacopo della Quercia
  - Nicola Pisano
  - Giovanni Pisano
  - Arnolfo di Cambio
  - Antelami
  - Wiligelmo
  - Sansovino: {kind: autore}
  - Ammannati
  - Pollaiolo
  - Giuseppe Sanmartino
  - Thorvaldsen
  - Medardo Rosso
  - Boccioni: {kind: autore}
  - Modigliani
  - Arturo Martini
  - Marino Marini
  - Manzù
  - Arnaldo Pomodoro
  - Lucio Fontana
  - Cattelan: {kind: autore}
  - Jago: {kind: autore}
  - Prassitele: {kind: autore}
  - Mirone: {kind: autore}
  - Policleto: {kind: autore}
  - Lisippo: {kind: autore}
  - Skopas
  - Brancusi
  - Giacometti: {kind: autore}
  - Henry Moore
  - Calder: {kind: autore}
  - Camille Claudel
  - Louise Bourgeois
  - Botero
  - Mitoraj
  - Jeff Koons
  - Anish Kapoor
  - Bartholdi

disputed:
  - Picasso
  - Leonardo da Vinci
  - Degas
  - Dalí
  - Miró
  - Matisse

wrong:
  - Van Gogh
  - Monet
  - Caravaggio: {kind: autore}
  - Botticelli
