format: 1
clue: È un parente
coverage: common
theme: persone
difficulty: easy
source: model-written
nouns: [parente]
tails: [kin]
disjoint: [mestiere]
disjoint_themes: [animali, piante, cibo, oggetti, geografia]

familiar:
  - mamma: {aliases: [madre]}
  - papà: {aliases: [padre, babbo]}
  - nonno
  - nonna
  - fratello
  - sorella
  - zio: {forms: [zii]}
  - zia
  - cugino
  - cugina
  - figlio
  - figlia
  - nipote
  - marito
  - moglie: {forms: [mogli]}
  - bisnonno
  - bisnonna
  - suocero
  - suocera
  - cognato
  - cognata
  - genero
  - nuora
  - genitore: {feminine: [genitrice]}
  - gemello
  - gemella
  - prozio: {forms: [prozii]}
  - prozia
  - trisnonno
  - trisnonna
  - antenato: {feminine: [antenata]}
  - pronipote
  - patrigno
  - matrigna
  - fratellastro
  - sorellastra

entries:
  # Parents and children
  - mammina
  - mami
  - papino
  - papi
  - paparino
  - babbino
  - figliolo: {feminine: [figliola]}
  - figliuolo: {feminine: [figliuola]}
  - figlioletto: {feminine: [figlioletta]}
  - figliastro: {feminine: [figliastra]}
  - primogenito: {feminine: [primogenita]}
  - secondogenito: {feminine: [secondogenita]}
  - terzogenito: {feminine: [terzogenita]}
  - ultimogenito: {feminine: [ultimogenita]}
  - unigenito: {feminine: [unigenita]}
  - figlio unico: {feminine: [figlia unica]}
  - figlio adottivo: {feminine: [figlia adottiva]}
  - padre adottivo
  - madre adottiva
  - prole
  - rampollo
  # Siblings and cousins
  - fratellino
  - sorellina
  - fratellone
  - sorellona
  - fratello maggiore
  - fratello minore
  - sorella maggiore
  - sorella minore
  - fratello gemello
  - sorella gemella
  - gemellino: {feminine: [gemellina]}
  - germano
  - cuginetto: {feminine: [cuginetta]}
  - procugino: {feminine: [procugina]}
  - biscugino: {feminine: [biscugina]}
  - cugino di primo grado
  - cugino di secondo grado
  - cugino di terzo grado
  - primo cugino
  - secondo cugino
  # Older and younger generations
  - nonnino: {feminine: [nonnina]}
  - avo: {feminine: [ava]}
  - avolo: {feminine: [avola]}
  - bisavolo: {feminine: [bisavola]}
  - bisavo: {feminine: [bisava]}
  - trisavolo: {feminine: [trisavola]}
  - trisavo: {feminine: [trisava]}
  - quadrisavolo: {feminine: [quadrisavola]}
  - quadrisnonno: {feminine: [quadrisnonna]}
  - arcavolo: {feminine: [arcavola]}
  - proavo: {feminine: [proava]}
  - progenitore: {feminine: [progenitrice]}
  - capostipite
  - ascendente
  - discendente
  - nipotino: {feminine: [nipotina]}
  - bisnipote
  - trisnipote
  - abiatico
  - zietto: {feminine: [zietta]}
  - ziastro
  # Marriage and general terms
  - coniuge
  - consorte
  - sposo: {feminine: [sposa]}
  - mogliettina
  - maritino
  - consuocero: {feminine: [consuocera]}
  - concognato: {feminine: [concognata]}
  - cognatino: {feminine: [cognatina]}
  - affine
  - congiunto: {feminine: [congiunta]}
  - consanguineo: {feminine: [consanguinea]}
  - familiare: {aliases: [famigliare]}
  - parente acquisito
  - zio acquisito: {feminine: [zia acquisita]}
  - capofamiglia

disputed:
  - padrino
  - madrina
  - figlioccio: {feminine: [figlioccia]}
  - compare
  - comare
  - fidanzato: {feminine: [fidanzata]}
  - compagno: {feminine: [compagna]}
  - convivente
  - partner
  - erede
  - ex marito
  - ex moglie
  - vedovo: {feminine: [vedova]}
  - tutore
  - patriarca
  - matriarca
  - fratello di latte

wrong:
  - amico
  - amica
  - vicino
  - collega
  - maestra
  - conoscente
  - coinquilino
  - amante
  - baby-sitter
  - tata
  - badante
  - ospite
  - estraneo
  - compagno di banco
  - compagno di classe
  - Babbo Natale
  - madre natura
  - madre superiora
  - madrelingua
  - madreperla
  - figlio dei fiori
  - Padre Pio
  - lingua di suocera
  - suora
  - frate
  - padrone
  - parentesi
  - genere
