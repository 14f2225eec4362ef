format: 3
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
  - mamma
  - papà
  - nonno
  - nonna
  - fratello
  - sorella
  - zio
  - zia
  - cugino
  - cugina
  - figlio
  - figlia
  - nipote
  - marito
  - moglie
  - bisnonno
  - bisnonna
  - suocero
  - suocera
  - cognato
  - cognata
  - genero
  - nuora
  - genitore
  - gemello
  - gemella
  - prozio
  - prozia
  - trisnonno
  - trisnonna
  - antenato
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
  - figliolo
  - figliuolo
  - figlioletto
  - figliastro
  - primogenito
  - secondogenito
  - terzogenito
  - ultimogenito
  - figlio unico
  - figlio adottivo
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
  - gemellino
  - germano
  - cuginetto
  - procugino
  - biscugino
  - cugino di primo grado
  - cugino di secondo grado
  - cugino di terzo grado
  - primo cugino
  - secondo cugino
  # Older and younger generations
  - nonnino
  - avo
  - avolo
  - bisavolo
  - bisavo
  - trisavolo
  - trisavo
  - quadrisavolo
  - quadrisnonno
  - arcavolo
  - proavo
  - progenitore
  - capostipite
  - ascendente
  - discendente
  - nipotino
  - bisnipote
  - trisnipote
  - abiatico
  - zietto
  - ziastro
  # Marriage and general terms
  - coniuge
  - consorte
  - sposo
  - mogliettina
  - maritino
  - consuocero
  - concognato
  - cognatino
  - affine
  - congiunto
  - consanguineo
  - familiare
  - parente acquisito
  - zio acquisito
  - capofamiglia
  # Distant, acquired and old kinship words
  - lontano cugino
  - lontano zio
  - lontano parente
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
  - quintogenito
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
  - quartogenito
  - unigenito

disputed:
  - padrino
  - madrina
  - figlioccio
  - compare
  - comare
  - fidanzato
  - compagno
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
  - tutore: {kind: persona}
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
  - vedovo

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
  - madrelingua: {kind: persona}
  - madreperla
  - figlio dei fiori
  - Padre Pio
  - lingua di suocera
  - suora
  - padrone
  - parentesi
  - genere
  - frate: {kind: mestiere}
