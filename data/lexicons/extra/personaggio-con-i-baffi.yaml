format: 3
clue: È un personaggio famoso con i baffi
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Personaggi famosi con i baffi, Personaggi con i baffi, Baffuti famosi]

familiar:
  - Super Mario
  - Charlie Chaplin
  - Albert Einstein
  - Freddie Mercury
  - Salvador Dalí
  - Zorro
  - Asterix
  - Capitan Uncino
  - Luigi
  - Ollio
  - Geppetto

entries:
  - Charlot
  - Groucho Marx
  - Clark Gable
  - Tom Selleck
  - Walt Disney
  - Hulk Hogan
  - Frank Zappa
  - Domenico Modugno
  - Maurizio Costanzo
  - Diego Abatantuono
  - Eduardo De Filippo
  - Giovanni Storti
  - Beppe Bergomi
  - Massimo D'Alema
  - Giovanni Falcone
  - Paolo Borsellino
  - Vittorio Emanuele II
  - Giuseppe Garibaldi
  - Giacomo Puccini
  - Giuseppe Verdi
  - Gabriele D'Annunzio
  - Nietzsche
  - Mark Twain
  - Gandhi
  - Martin Luther King
  - Che Guevara
  - Pancho Villa
  - Lenin
  - Poirot
  - Peppone
  - Gomez Addams
  - Ned Flanders
  - Obelix
  - Wario
  - D'Artagnan
  - Babbo Natale

hidden:
  - Hitler
  - Stalin
  - Saddam Hussein

disputed:
  - Frida Kahlo
