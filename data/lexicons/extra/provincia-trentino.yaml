format: 2
clue: È una provincia del Trentino-Alto Adige
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Province del Trentino, Province autonome, Capoluoghi di provincia del Trentino-Alto Adige]

familiar:
  - Trento
  - Bolzano

disputed:
  - Trentino
  - Alto Adige
