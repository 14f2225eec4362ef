format: 2
clue: È una parte di un libro
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Elementi di un libro, Com'è fatto un libro]

familiar:
  - copertina
  - pagina
  - titolo
  - capitolo
  - indice
  - illustrazione
  - dorso
  - introduzione

entries:
  - figura
  - costa
  - sovraccoperta
  - quarta di copertina
  - risvolto
  - aletta
  - fascetta
  - rilegatura
  - risguardo
  - frontespizio
  - occhiello
  - colophon
  - dedica
  - epigrafe
  - prefazione
  - premessa
  - prologo
  - epilogo
  - postfazione
  - sommario
  - paragrafo
  - capoverso
  - riga
  - frase
  - parola
  - testo
  - nota
  - didascalia
  - margine
  - appendice
  - glossario
  - bibliografia
  - ringraziamenti
  - sottotitolo
  - incipit
  - finale
  - trama
  - foglio
  - taglio
  - segnalibro
  - ISBN
  - numero di pagina
  - retro
  - bandella
  - brossura
  - cucitura
  - segnatura
  - capitello
  - esergo
  - preambolo
  - proemio
  - presentazione
  - avvertenza
  - conclusione
  - fine
  - sezione
  - tomo
  - canto
  - verso
  - strofa
  - dialogo
  - citazione
  - immagine
  - disegno
  - fotografia
  - tavola
  - tabella
  - mappa
  - intestazione
  - piè di pagina
  - sinossi
  - biografia
  - cronologia
  - errata corrige
  - copyright
  - codice a barre
