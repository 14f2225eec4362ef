format: 2
clue: È un'opera di Leopardi
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Poesie di Leopardi, Poesie di Giacomo Leopardi]

familiar:
  - L'infinito
  - A Silvia
  - Il sabato del villaggio
  - Il passero solitario
  - La ginestra
  - Zibaldone

entries:
  - La quiete dopo la tempesta
  - Alla luna
  - La sera del dì di festa
  - Canto notturno di un pastore errante dell'Asia
  - Le ricordanze
  - A se stesso
  - All'Italia
  - Ultimo canto di Saffo
  - Bruto minore
  - Il tramonto della luna
  - Aspasia
  - Amore e morte
  - Il pensiero dominante
  - Operette morali
  - Canti
  - Idilli
  - Pensieri
  - Dialogo della Natura e di un Islandese
