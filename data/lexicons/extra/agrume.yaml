format: 3
clue: È un agrume
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di agrumi, Nomi di agrumi, Frutti della famiglia degli agrumi]
within: [frutto]

familiar:
  - arancia
  - limone: {kind: frutto}
  - mandarino: {kind: frutto}
  - pompelmo: {kind: frutto}
  - clementina
  - lime: {kind: frutto}
  - cedro: {kind: frutto}

entries:
  - limetta: {kind: frutto}
  - bergamotto: {kind: frutto}
  - mandarancio: {kind: frutto}
  - chinotto: {kind: frutto}
  - pomelo: {kind: frutto}  # ok: spelling
  - kumquat: {kind: frutto}
  - mapo: {kind: frutto}
  - yuzu: {kind: frutto}
  - arancia rossa
  - sanguinella
  - tarocco: {kind: frutto}
  - arancia amara
  - melangolo: {kind: altro}
  - pompelmo rosa
  - tangerino: {kind: frutto}
  - tangelo
  - combava
  - mano di Budda
  - calamondino: {kind: frutto}
  - pompia: {kind: frutto}
  - finger lime
  - limequat
  - satsuma
  - moro: {kind: frutto}
  - navel
  - arancia bionda
  - cedrangolo
  - sudachi

wrong:
  - kiwi: {kind: frutto}
  - ananas: {kind: frutto}
  - mela
