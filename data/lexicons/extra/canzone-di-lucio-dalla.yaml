format: 3
clue: È una canzone di Lucio Dalla
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Lucio Dalla, Successi di Lucio Dalla]
within: [canzone]

familiar:
  - Caruso: {kind: titolo}
  - Attenti al lupo
  - L'anno che verrà
  - "4/3/1943"
  - Piazza Grande

entries:
  - "4 marzo 1943"
  - Anna e Marco
  - Futura
  - Canzone
  - Cara
  - La sera dei miracoli
  - Com'è profondo il mare
  - Disperato erotico stomp
  - Balla balla ballerino
  - Stella di mare
  - Se io fossi un angelo
  - Tu non mi basti mai
  - Nuvolari: {kind: titolo}
  - Ma come fanno i marinai
  - Vita
  - Ayrton: {kind: titolo}
  - Le rondini
  - Ciao
  - Felicità
  - Milano
  - L'ultima luna
  - Itaca: {kind: titolo}
  - Washington: {kind: titolo}
