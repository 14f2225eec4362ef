format: 1
clue: È un cereale
coverage: common
theme: cibo
difficulty: hard
source: model-written
nouns: [cereale]
tails: [colour, taste, cooking]
disjoint: [animale, frutto, verdura, formaggio, salume, tipo-di-pasta, dolce, spezia]
disjoint_themes: [oggetti, geografia]

familiar:
  - grano
  - mais: {aliases: [granturco, granoturco, granone, frumentone, meliga]}
  - riso: {inflect: none}
  - orzo
  - avena
  - farro
  - frumento
  - segale: {aliases: [segala]}
  - miglio
  - kamut: {aliases: [khorasan]}
  - grano saraceno: {aliases: [saraceno]}
  - quinoa
  - sorgo: {aliases: [saggina]}
  - amaranto
  - grano duro
  - grano tenero

entries:
  # Grains
  - spelta
  - triticale
  - teff
  - fonio
  - panico
  - durra
  - farro monococco: {aliases: [monococco, enkir]}
  - farro dicocco: {aliases: [dicocco]}
  - tritordeum
  - zizzania: {aliases: [zizania, riso selvatico]}
  - scagliola
  - canihua
  - bulgur: {aliases: [burghul]}
  - freekeh
  - orzo perlato
  - fiocchi d'avena
  - Senatore Cappelli
  - timilia: {aliases: [tumminia]}
  - saragolla
  - solina
  # Rice
  - basmati: {aliases: [riso basmati]}
  - Carnaroli: {aliases: [riso Carnaroli]}
  - Arborio: {aliases: [riso Arborio]}
  - Vialone Nano
  - riso Venere
  - riso jasmine
  - riso integrale

disputed:
  - cuscus: {aliases: [couscous]}
  - crusca
  - malto
  - corn flakes
  - muesli
  - chia
  - sesamo
  - lino
  - soia
  - pannocchia
  - semola
  - biada
  - spiga
  - manitoba
  - granola
  - Cheerios
  - Coco Pops

wrong:
  - fagiolo
  - lenticchia
  - cece
  - pisello
  - fava
  - patata
  - pane
  - pasta
  - farina
  - pizza
  - biscotto
  - latte
  - noce
  - mandorla
  - nocciola
  - girasole
  - luppolo
  - lievito
  - caffè
  - cacao
  - fieno
  - paglia
  - grano di pepe
