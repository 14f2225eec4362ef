format: 3
clue: È un cibo che può dare allergia
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Allergeni alimentari, Allergie alimentari, Cibi che danno allergie o intolleranze]
within: [cosa]

familiar:
  - arachidi
  - glutine
  - latte: {kind: cibo}
  - lattosio
  - uova
  - frutta a guscio
  - crostacei
  - fragole
  - pesce: {kind: cibo}
  - noci

entries:
  - frutta secca
  - soia: {kind: cibo}
  - sedano
  - senape
  - sesamo
  - lupini
  - molluschi
  - solfiti
  - grano
  - nocciole
  - mandorle
  - pistacchi
  - anacardi
  - gamberi
  - cozze
  - kiwi: {kind: cibo}
  - pesca
  - mela
  - banana
  - pomodoro: {kind: cibo}
  - fave
  - cioccolato: {kind: cibo}
  - lievito
  - nichel: {kind: altro}
  - formaggio
  - mais
  - frumento
  - orzo
  - segale
  - avena
  - farro
  - pinoli
  - castagne
  - macadamia
  - albicocca
  - ciliegia
  - prugna
  - pera
  - melone
  - ananas
  - arancia
  - agrumi
  - avocado
  - mango
  - cocco
  - carota
  - finocchio
  - ceci
  - lenticchie
  - funghi
