format: 3
clue: È una canzone dello Zecchino d'Oro
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Canzoni dello Zecchino d'Oro, Brani dello Zecchino d'Oro, Canzoni dello Zecchino]
within: [canzone]

familiar:
  - Quarantaquattro gatti
  - Il coccodrillo come fa
  - Le tagliatelle di nonna Pina
  - Volevo un gatto nero
  - Il valzer del moscerino
  - Il caffè della Peppina
  - Popoff
  - Il torero Camomillo

entries:
  - Il Katalicammello
  - Il pulcino ballerino
  - Lettera a Pinocchio
  - Fammi crescere i denti davanti
  - Dagli una spinta
  - La sveglia birichina
  - Cocco e Drilli
  - "Il lungo, il corto e il pacioccone"
  - Il cuoco pasticcione
  - Il topo Zorro
  - Il gatto puzzolone
  - Metti la canottiera
  - La nave Gelsomina dirindirindina
  - Tarantella della mozzarella
  - Per un ditino nel telefono
  - Il pinguino Belisario
  - Ninna nanna del chicco di caffè
  - Cin Cin Pon Pon
  - L'amico mio fantasma
  - Il panda con le ali
  - Quel bulletto del carciofo
  - Prendi un'emozione
  - Una parola magica
  - L'anisello Nunù
  - La Teresina
