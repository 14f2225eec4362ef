format: 3
clue: È un monumento di Firenze
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Cose da vedere a Firenze, Attrazioni di Firenze, Luoghi famosi di Firenze]
within: [monumento]

familiar:
  - Ponte Vecchio
  - Uffizi
  - Duomo
  - Palazzo Vecchio: {kind: monumento}
  - David: {kind: monumento}
  - Campanile di Giotto

entries:
  - Santa Maria del Fiore
  - Cupola del Brunelleschi
  - Battistero: {kind: monumento}
  - Palazzo Pitti: {kind: monumento}
  - Giardino di Boboli
  - Santa Croce: {kind: monumento}
  - Santa Maria Novella
  - Piazza della Signoria
  - Piazzale Michelangelo
  - San Miniato al Monte
  - San Lorenzo
  - Cappelle Medicee
  - Bargello
  - Galleria dell'Accademia
  - Palazzo Strozzi
  - Loggia dei Lanzi
  - Corridoio Vasariano
  - Porcellino: {kind: monumento}
  - Fontana del Nettuno
  - Biancone
  - Forte Belvedere
  - Santo Spirito: {kind: monumento}
  - Orsanmichele
  - Fortezza da Basso
  - Casa di Dante
