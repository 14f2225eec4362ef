format: 3
clue: È una corrente artistica
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Movimenti artistici, Stili artistici, Correnti pittoriche]

familiar:
  - impressionismo
  - cubismo
  - futurismo
  - surrealismo
  - barocco
  - rinascimento
  - romanticismo
  - pop art
  - espressionismo

entries:
  - astrattismo
  - dadaismo
  - neoclassicismo
  - realismo
  - simbolismo
  - puntinismo
  - divisionismo
  - postimpressionismo
  - fauvismo
  - manierismo
  - rococò
  - gotico
  - romanico
  - liberty
  - art nouveau
  - art déco
  - metafisica
  - macchiaioli
  - preraffaelliti
  - vedutismo
  - minimalismo: {kind: altro}
  - iperrealismo
  - arte povera
  - arte concettuale
  - street art
  - naïf
  - Bauhaus: {kind: altro}
  - costruttivismo
  - suprematismo
  - spazialismo
  - transavanguardia
  - op art
  - land art
