format: 3
clue: È un personaggio della Divina Commedia
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Personaggi danteschi, Chi incontra Dante nella Divina Commedia]

familiar:
  - Dante: {kind: personaggio}
  - Virgilio
  - Beatrice
  - Caronte
  - Paolo
  - Francesca
  - Ulisse
  - Conte Ugolino
  - Lucifero
  - Cerbero

entries:
  - Minosse
  - Pluto
  - Flegias
  - Ciacco
  - Filippo Argenti
  - Farinata
  - Cavalcante
  - Pier delle Vigne
  - Brunetto Latini
  - Gerione
  - Malacoda
  - Vanni Fucci
  - Diomede
  - Guido da Montefeltro
  - Gianni Schicchi
  - Giuda
  - Bruto: {kind: personaggio}
  - Cassio
  - Omero
  - Cleopatra
  - Didone
  - Semiramide
  - Minotauro
  - Celestino V
  - Catone
  - Casella
  - Manfredi
  - Belacqua
  - Pia de' Tolomei
  - Sordello
  - Stazio
  - Forese Donati
  - Guinizzelli
  - Matelda
  - Piccarda
  - Costanza
  - Giustiniano
  - Cacciaguida
  - San Francesco
  - San Tommaso
  - San Pietro
  - San Bernardo
  - Maria
  - Dio
  - lonza: {kind: altro}
  - lupa
  - leone
