format: 2
clue: È una corrente filosofica
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Scuole filosofiche, Dottrine filosofiche, Correnti di pensiero]

familiar:
  - stoicismo
  - epicureismo
  - illuminismo
  - idealismo
  - esistenzialismo
  - nichilismo
  - empirismo
  - razionalismo

entries:
  - scetticismo
  - cinismo
  - sofistica
  - platonismo
  - neoplatonismo
  - aristotelismo
  - atomismo
  - scolastica
  - umanesimo
  - positivismo
  - marxismo
  - materialismo
  - utilitarismo
  - pragmatismo
  - fenomenologia
  - strutturalismo
  - relativismo
  - edonismo
  - criticismo
  - confucianesimo
  - taoismo
