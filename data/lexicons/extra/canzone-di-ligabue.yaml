format: 3
clue: È una canzone di Ligabue
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Ligabue, Successi di Ligabue, Canzoni di Luciano Ligabue]
within: [canzone]

familiar:
  - Certe notti
  - Piccola stella senza cielo
  - Urlando contro il cielo
  - Balliamo sul mondo
  - Una vita da mediano
  - Questa è la mia vita

entries:
  - Ho messo via
  - Tra palco e realtà
  - Happy Hour
  - Il giorno dei giorni
  - L'amore conta
  - Le donne lo sanno
  - Viva!
  - "Hai un momento, Dio?"
  - Ho perso le parole
  - Eri bellissima
  - Tutti vogliono viaggiare in prima
  - Ti sento
  - Voglio volere
  - Il meglio deve ancora venire
  - Un colpo all'anima
  - Niente paura
  - Buonanotte all'Italia
  - Marlon Brando è sempre lui
  - Non è tempo per noi
  - Lambrusco e pop corn
  - Leggero
  - Vivo morto o X
  - L'odore del sesso
  - Si viene e si va
  - Tu sei lei
  - Il sale della terra
  - Sogni di rock'n'roll
  - Bar Mario
  - "A che ora è la fine del mondo?"
  - Metti in circolo il tuo amore
