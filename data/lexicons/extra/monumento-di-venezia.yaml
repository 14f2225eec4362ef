format: 3
clue: È un monumento di Venezia
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Cose da vedere a Venezia, Attrazioni di Venezia, Luoghi famosi di Venezia]

familiar:
  - Piazza San Marco
  - Basilica di San Marco
  - Ponte di Rialto
  - Ponte dei Sospiri
  - Palazzo Ducale
  - Canal Grande

entries:
  - Campanile di San Marco
  - La Fenice
  - Arsenale
  - Murano
  - Burano
  - Torcello
  - Lido
  - Giudecca
  - Ca' d'Oro
  - Ca' Rezzonico
  - Ca' Foscari
  - Santa Maria della Salute
  - Frari
  - San Giorgio Maggiore
  - Torre dell'Orologio
  - Gallerie dell'Accademia
  - Guggenheim: {kind: monumento}
  - Ponte degli Scalzi
  - Ponte di Calatrava
  - Ghetto
  - Palazzo Grassi
  - Punta della Dogana
  - Museo Correr
  - Biennale
