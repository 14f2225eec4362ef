format: 2
clue: È un termine musicale
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Parole della musica, Termini della teoria musicale, Lessico musicale]

familiar:
  - nota
  - ritmo
  - melodia
  - accordo
  - pentagramma
  - chiave di violino
  - scala
  - pausa
  - allegro
  - adagio

entries:
  - armonia
  - tempo
  - battuta
  - spartito
  - partitura
  - chiave
  - diesis
  - bemolle
  - bequadro
  - tono
  - semitono
  - tonalità
  - ottava
  - intervallo
  - timbro
  - arpeggio
  - assolo
  - ritornello
  - strofa
  - solfeggio
  - croma
  - minima
  - semiminima
  - semibreve
  - andante
  - largo
  - lento
  - moderato
  - presto
  - vivace
  - piano
  - forte
  - pianissimo
  - fortissimo
  - crescendo
  - diminuendo
  - legato
  - staccato
  - pizzicato
  - vibrato
  - trillo
  - sincope
  - corona
  - fuga
  - sonata
  - sinfonia
  - aria
  - preludio
  - ouverture
  - contrappunto
  - falsetto
