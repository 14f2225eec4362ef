format: 3
clue: È un albero da frutto
coverage: common
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Alberi da frutta, Alberi del frutteto, Alberi fruttiferi]
within: [pianta]

familiar:
  - melo
  - pero
  - ciliegio
  - pesco
  - albicocco
  - arancio
  - limone
  - fico
  - susino
  - banano
  - noce
  - castagno
  - olivo
  - mandorlo

entries:
  - pruno
  - prugno
  - mandarino
  - clementino
  - pompelmo
  - cedro
  - bergamotto
  - chinotto
  - lime: {kind: albero}
  - kumquat
  - nocciolo
  - melograno
  - nespolo
  - cachi: {kind: albero}
  - cotogno
  - gelso
  - giuggiolo
  - sorbo
  - carrubo
  - corbezzolo
  - corniolo
  - amareno
  - visciolo
  - marasco
  - azzeruolo
  - pistacchio
  - mango
  - avocado: {kind: albero}
  - papaya
  - palma da cocco
  - palma da datteri
  - palma
  - litchi: {kind: albero}
  - guava
  - tamarindo
  - anacardio
  - cacao
  - albero del pane
  - kiwi
  - actinidia
  - vite
  - fico d'India
  - pecan
  - feijoa
  - sambuco
  - pino
  - mandarancio
  - nashi
  - nespolo del Giappone
  - pesco noce
  - mirabolano
  - pomelo  # ok: spelling
  - macadamia
  - annona
  - mangostano
  - durian
  - rambutan
  - carambola
  - jackfruit
  - asimina

disputed:
  - ananas
  - lampone
  - mirtillo
  - ribes
  - rovo
  - fragola
  - caffè
  - quercia
  - mela: {kind: altro}
  - pera: {kind: altro}
  - pesca
  - ciliegia
  - albicocca
  - arancia: {kind: altro}
  - banana: {kind: altro}

wrong:
  - pioppo
  - cipresso
  - abete
