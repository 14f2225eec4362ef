format: 3
clue: È un piatto giapponese
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Cibi giapponesi, Cucina giapponese, Si mangia al ristorante giapponese]
within: [cibo]

familiar:
  - sushi
  - sashimi
  - ramen
  - tempura
  - nigiri
  - uramaki
  - onigiri
  - zuppa di miso
  - edamame: {kind: piatto}
  - mochi

entries:
  - maki
  - hosomaki
  - futomaki
  - temaki
  - gunkan
  - chirashi
  - gyoza: {kind: piatto}
  - udon: {kind: piatto}
  - soba: {kind: piatto}
  - yakisoba: {kind: piatto}
  - yakitori
  - teriyaki
  - tonkatsu
  - karaage
  - tataki
  - takoyaki
  - okonomiyaki
  - sukiyaki
  - shabu shabu
  - teppanyaki
  - donburi
  - katsudon
  - bento: {kind: piatto}
  - dorayaki
  - taiyaki: {kind: piatto}
  - dango: {kind: piatto}
  - natto  # ok: spelling
  - tofu
  - wasabi
  - alghe
  - wakame
  - riso
  - noodles: {kind: piatto}
  - salsa di soia
  - zenzero
  - fugu: {kind: piatto}
  - manzo di Kobe
  - salmone
  - oden
  - omurice
  - oyakodon
  - gyudon
  - tendon
  - unadon
  - unagi
  - yakiniku
  - yakimeshi
  - somen
  - tsukemen
  - nikujaga
  - nabemono
  - chawanmushi
  - tamagoyaki
  - korokke
  - kushikatsu
  - harumaki
  - nikuman
  - miso
  - nori
