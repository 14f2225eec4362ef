format: 3
clue: È un sapore
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di sapore, Sapori che sente la lingua, Aggettivi per descrivere un sapore, Gusti che sente la lingua]
within: [aggettivo]

familiar:
  - dolce
  - salato
  - amaro: {kind: aggettivo}
  - acido
  - aspro
  - piccante
  - umami

entries:
  - agro
  - agrodolce
  - insipido
  - sciapo: {kind: altro}
  - sapido
  - saporito
  - speziato
  - affumicato
  - fruttato
  - acidulo
  - amarognolo
  - dolciastro
  - zuccherino
  - acre
  - acerbo
  - astringente
  - delicato
  - forte
  - intenso
  - pungente
  - aromatico
  - rancido
  - metallico
  - grasso
  - pepato: {kind: altro}
  - stucchevole
  - gustoso
  - fresco
  - bruciato
  - sciocco
  - dolcissimo
  - zuccherato
  - tannico
  - floreale
  - balsamico: {kind: altro}
  - tostato
  - cremoso
  - vanigliato
  - deciso
  - robusto
  - leggero
