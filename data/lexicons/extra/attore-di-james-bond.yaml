format: 3
clue: Ha interpretato James Bond
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Attori di James Bond, Interpreti di James Bond, Attori che hanno fatto 007]
within: [attore]

familiar:
  - Sean Connery
  - Roger Moore
  - Daniel Craig
  - Pierce Brosnan

entries:
  - Timothy Dalton
  - George Lazenby
  - Lazenby

disputed:
  - David Niven
  - Barry Nelson
