format: 3
clue: È un personaggio dei Griffin
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi dei Griffin, I Griffin]

familiar:
  - Peter
  - Lois
  - Stewie
  - Brian
  - Meg: {kind: personaggio}
  - Chris
  - Quagmire

entries:
  - Cleveland
  - Joe: {kind: personaggio}
  - Bonnie
  - Herbert
  - Adam West
  - Tom Tucker
  - Mort
  - Carter
  - Consuela
  - Dottor Hartman
  - Rupert
  - Scimmia cattiva
  - Pollo gigante
