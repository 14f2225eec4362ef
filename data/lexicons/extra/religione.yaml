format: 2
clue: È una religione
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Religioni del mondo, Fedi religiose, Confessioni religiose, Credi religiosi]

familiar:
  - cristianesimo
  - islam
  - ebraismo
  - buddismo
  - induismo
  - cattolicesimo

entries:
  - cristiana
  - islamismo
  - musulmana
  - islamica
  - ebraica
  - giudaismo
  - buddhismo
  - buddista
  - indù
  - cattolica
  - protestantesimo
  - protestante
  - ortodossia
  - ortodossa
  - anglicanesimo
  - luteranesimo
  - calvinismo
  - valdismo
  - evangelismo
  - Testimoni di Geova
  - mormonismo
  - taoismo
  - confucianesimo
  - shintoismo
  - sikhismo
  - giainismo
  - zoroastrismo
  - bahaismo
  - animismo
  - sciamanesimo
  - paganesimo
  - vudù
  - voodoo
  - rastafarianesimo
  - sunnismo
  - sunnita
  - sciismo
  - sciita
  - sufismo
  - zen
  - lamaismo
  - manicheismo
  - mitraismo
  - wicca
  - santeria
  - candomblé
  - metodismo
  - battista
  - avventista
  - pentecostale
  - quaccheri
  - amish
  - copta
  - Hare Krishna
  - yazidismo
  - druidismo
  - bramanesimo

disputed:
  - ateismo
  - agnosticismo
  - Scientology
  - satanismo
  - pastafarianesimo
  - politeismo
  - monoteismo
