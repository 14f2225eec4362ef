format: 3
clue: È un artista del Rinascimento
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Artisti del Rinascimento, Artisti rinascimentali]

familiar:
  - Leonardo da Vinci
  - Michelangelo
  - Raffaello
  - Donatello
  - Botticelli
  - Tiziano
  - Brunelleschi
  - Piero della Francesca
  - Giorgione
  - Verrocchio

entries:
  - Masaccio
  - Beato Angelico
  - Paolo Uccello
  - Filippo Lippi
  - Ghirlandaio
  - Pollaiolo
  - Andrea del Sarto
  - Perugino
  - Pinturicchio
  - Signorelli
  - Mantegna
  - Bellini
  - Carpaccio
  - Antonello da Messina
  - Lorenzo Lotto
  - Tintoretto
  - Veronese
  - Correggio
  - Parmigianino
  - Pontormo
  - Bronzino
  - Giulio Romano
  - Vasari
  - Arcimboldo
  - Ghiberti
  - Della Robbia
  - Cellini
  - Giambologna
  - Bramante
  - Leon Battista Alberti
  - Palladio
  - Dürer
  - Van Eyck
  - Bosch
  - Bruegel
  - El Greco

disputed:
  - Giotto
  - Caravaggio
