format: 3
clue: Ha un sapore aspro
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi aspri, Cibi acidi, Cose aspre, Ha un sapore acido]
within: [cosa]

familiar:
  - limone
  - aceto
  - lime
  - pompelmo
  - yogurt: {kind: cibo}
  - kiwi: {kind: cibo}
  - mela verde
  - arancia

entries:
  - cedro
  - bergamotto
  - mandarino
  - kumquat
  - ribes
  - lampone
  - mirtillo rosso
  - uva spina
  - amarena
  - visciola
  - melagrana
  - ananas
  - frutto della passione
  - tamarindo
  - prugna
  - nespola
  - uva acerba
  - frutta acerba
  - rabarbaro
  - acetosella
  - pomodoro: {kind: cibo}
  - sottaceti
  - cetriolini
  - crauti
  - kefir
  - panna acida
  - limonata
  - caramelle frizzanti
  - limetta
  - yuzu
  - chinotto
  - pomelo  # ok: spelling
  - clementina
  - marasca
  - susina
  - mora
  - mirtillo
  - fragola
  - corniola
  - prugnolo
  - sorba
  - carambola
  - kimchi
  - giardiniera
