format: 3
clue: È una maschera tradizionale di Carnevale
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Maschere di Carnevale, Maschere italiane, Maschere della commedia dell'arte, Maschere tradizionali, Maschere regionali, Maschere della tradizione italiana]

familiar:
  - Arlecchino
  - Pulcinella
  - Colombina
  - Pantalone
  - Balanzone
  - Brighella
  - Gianduia
  - Pierrot
  - Meneghino

entries:
  - Dottor Balanzone
  - Rugantino: {kind: altro}
  - Stenterello
  - Capitan Spaventa
  - Capitan Fracassa: {kind: altro}
  - Scaramuccia
  - Tartaglia
  - Meo Patacca
  - Rosaura
  - Gioppino
  - Burlamacco
  - Peppe Nappa
  - Sandrone
  - Fagiolino
  - Giangurgolo
  - Farinella
  - Coviello
  - Truffaldino
  - Giacometta
  - Mezzettino
  - Scapino
  - Florindo
  - Corallina
  - Zanni
  - Mamuthones
  - Issohadores
  - Bauta
  - Medico della peste
  - Frappiglia
  - Bartoccio
