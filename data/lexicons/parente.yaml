format: 2
clue: È un parente
coverage: common
theme: persone
difficulty: easy
source: model-written
nouns: [parente]
tails: [kin, free]
settled: [animali, astratti, attivita, celebrita, cibi, geografia, luoghi, marchi, materiali, mezzi, natura, nomi, oggetti, parole, persone, piante]
wordings: [È un familiare, È un famigliare, Membro della famiglia, Componente della famiglia, Persona della famiglia, Fa parte della famiglia, Uno di famiglia, Grado di parentela, Legame di parentela, Rapporto di parentela, Relazione di parentela, Nome di parentela, Parentela, Parente o familiare, È un congiunto, Legame familiare, Legame di famiglia, Nell'albero genealogico]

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
  # Distant, acquired and old kinship words
  - lontano cugino: {aliases: [cugino lontano]}
  - lontano zio
  - lontano parente: {aliases: [parente lontano]}
  - lontana cugina
  - lontana zia
  - parente stretto
  - parente prossimo
  - cugino alla lontana
  - cugino acquisito
  - cugino carnale
  - cugino germano
  - nipote acquisito
  - nonno acquisito
  - fratello adottivo
  - sorella adottiva
  - genitore adottivo
  - fratello uterino
  - fratello germano
  - figlio naturale
  - figlio legittimo
  - padre biologico
  - madre biologica
  - padre naturale
  - madre naturale
  - quintogenito: {inflect: gender}
  - agnato
  - collaterale
  - progenie
  - bisarcavolo
  - bisarcavola
  - antenata
  - ava
  - avola
  - bisava
  - bisavola
  - trisava
  - trisavola
  - genitrice
  - progenitrice
  - zia acquisita
  - zietta
  - ziona
  - nonnetto
  - nonnetta
  - nonnina
  - cuginetta
  - nipotina
  - figliola
  - figliastra
  - figlioletta
  - consuocera
  - sposa
  - gemellina
  - mammà
  - biszio
  - biszia
  - padrigno
  - terzo cugino

hidden:
  - zione
  - quartogenito: {inflect: gender}
  - unigenito: {feminine: [unigenita]}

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
  - patriarca
  - matriarca
  - moroso
  - morosa
  - pargolo
  - acquisito
  - dolce metà

unlikely:
  - tutore
  - fratello di latte
  - famiglia
  - parentela
  - stirpe
  - signora
  - ragazza
  - ragazzo
  - fidanzatino
  - orfano
  - bambino
  - bambina
  - bimbo
  - bebè
  - neonato
  - adottivo
  - postero
  - predecessore
  - successore
  - vecchio
  - metà
  - ex
  - vedovo: {feminine: [vedova]}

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
  - padrone
  - parentesi
  - genere
  - frate
