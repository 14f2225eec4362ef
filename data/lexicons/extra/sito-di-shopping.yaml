format: 3
clue: È un sito per comprare online
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Siti di shopping online, Negozi online, Siti di e-commerce, App per fare acquisti]
within: [app-o-sito]

familiar:
  - Amazon
  - eBay
  - Zalando
  - Shein
  - Temu
  - AliExpress
  - Vinted
  - Subito

entries:
  - Wish
  - Alibaba
  - Etsy
  - Asos
  - Yoox
  - Privalia
  - Veepee
  - Farfetch
  - Wallapop
  - Depop
  - Vestiaire Collective
  - StockX
  - IBS
  - ePrice
  - ManoMano
  - Zooplus
  - Bonprix
  - Groupon
  - Back Market
  - Marketplace
  - TikTok Shop
  - QVC
  - Westwing
  - Ikea
  - Decathlon
  - Zara: {kind: marca}
  - MediaWorld: {kind: marca}
  - Unieuro: {kind: marca}
