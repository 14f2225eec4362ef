format: 2
clue: È uno strato dell'atmosfera
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Parti dell'atmosfera, Fasce dell'atmosfera]

familiar:
  - troposfera
  - stratosfera
  - mesosfera
  - termosfera
  - esosfera
  - ionosfera

entries:
  - ozonosfera
  - ozono
  - tropopausa
  - stratopausa
  - mesopausa
  - termopausa
  - omosfera
  - eterosfera

disputed:
  - magnetosfera
