format: 3
clue: È un cattivo delle fiabe
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Cattivo delle favole, Antagonisti delle fiabe, Personaggi cattivi delle fiabe]
within: [cattivo, personaggio-delle-fiabe]

familiar:
  - lupo: {kind: personaggio}
  - strega
  - orco: {kind: altro}
  - matrigna
  - sorellastre
  - Capitan Uncino: {kind: personaggio}
  - regina cattiva
  - Malefica
  - Mangiafuoco
  - il Gatto e la Volpe

entries:
  - Grimilde
  - Barbablù
  - gigante
  - drago
  - troll
  - orchessa
  - stregone
  - fata cattiva
  - strega del mare
  - Regina di Cuori
  - Regina delle Nevi
  - Tremotino: {kind: personaggio}
  - Baba Jaga: {kind: personaggio}
  - Strega dell'Ovest
  - Ursula
  - Jafar
  - Gaston
  - Madre Gothel
  - Lady Tremaine
  - Anastasia
  - Genoveffa
  - Omino di burro
  - Pescecane
  - quaranta ladroni
  - brigante
  - diavolo
  - uomo nero
  - volpe
  - Shere Khan
  - Sceriffo di Nottingham
  - Ezechiele Lupo

disputed:
  - Crudelia De Mon
  - Scar
  - Lucignolo
  - pifferaio magico
  - Gargamella
  - cacciatore

wrong:
  - Darth Vader
  - Joker
  - Thanos
  - Cenerentola: {kind: personaggio}
