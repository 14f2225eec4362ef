format: 3
clue: È un formato di pasta lunga
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Pasta lunga, Tipi di pasta lunga]
within: [tipo-di-pasta]

familiar:
  - spaghetti
  - tagliatelle
  - linguine
  - bucatini
  - fettuccine
  - pappardelle

entries:
  - vermicelli
  - capellini
  - capelli d'angelo
  - spaghettini
  - spaghettoni
  - spaghetti alla chitarra: {kind: pasta}
  - tonnarelli
  - tagliolini
  - taglierini
  - tajarin
  - bavette
  - trenette
  - pici
  - bigoli
  - scialatielli
  - troccoli
  - mafalde
  - mafaldine
  - reginette
  - ziti
  - candele
  - fusilli lunghi
  - perciatelli
  - strangozzi: {kind: pasta}
  - umbricelli: {kind: pasta}
  - fedelini
  - tripoline
  - lasagnette
  - noodles
  - udon
  - soba
  - lagane
  - maccheroncini di Campofilone
  - manfricoli
  - lombrichelli
  - bringoli
  - fettuccelle
  - linguettine
  - bavettine

disputed:
  - lasagne
  - pizzoccheri
  - busiate
  - maccheroni
  - passatelli
  - sagne
  - strozzapreti

wrong:
  - farfalle
  - penne
