format: 3
clue: È un frutto esotico
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Frutti tropicali, Frutta esotica, Frutti dei tropici]
within: [frutto]

familiar:
  - ananas: {kind: frutto}
  - mango: {kind: frutto}
  - papaya
  - cocco: {kind: frutto}
  - banana
  - avocado
  - frutto della passione

entries:
  - litchi
  - guava
  - pitaya: {kind: frutto}
  - carambola: {kind: frutto}
  - rambutan: {kind: frutto}
  - mangostano: {kind: frutto}
  - durian
  - jackfruit
  - tamarindo: {kind: frutto}
  - dattero: {kind: frutto}
  - lime: {kind: frutto}
  - platano: {kind: frutto}
  - annona
  - cherimoya
  - graviola: {kind: frutto}
  - feijoa: {kind: frutto}
  - kiwano: {kind: frutto}
  - tamarillo: {kind: frutto}
  - granadilla
  - longan: {kind: frutto}
  - alchechengi
  - kumquat: {kind: frutto}
  - pomelo: {kind: frutto}  # ok: spelling
  - açaí: {kind: frutto}
  - acerola: {kind: frutto}
  - guaranà: {kind: frutto}
  - frutto del pane
  - salak
  - sapodilla: {kind: frutto}
  - babaco
  - pepino: {kind: frutto}
  - maracuja
  - sapote
  - mamey
  - jabuticaba
  - cupuaçu
  - camu camu
  - lucuma
  - lulo
  - curuba
  - noni
  - marula
  - ackee
  - atemoya
  - santol
  - langsat
  - pitanga
  - baobab

disputed:
  - kiwi: {kind: frutto}
  - fico d'India: {kind: frutto}
  - pompelmo: {kind: frutto}
  - melograno: {kind: frutto}
  - cachi: {kind: frutto}
  - cacao
  - anacardo
  - yuzu: {kind: frutto}
  - melone
  - anguria
