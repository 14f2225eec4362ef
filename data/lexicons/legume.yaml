format: 2
clue: È un legume
coverage: common
theme: cibo
difficulty: medium
source: model-written
nouns: [legume]
tails: [colour, size, taste, cooking, free, place, owner, food]
settled: [animali, astratti, attivita, celebrita, cibi, geografia, luoghi, marchi, materiali, mezzi, natura, nomi, oggetti, parole, persone, piante]
wordings: [È una leguminosa, Varietà di legumi, Cresce in un baccello, Cresce nei baccelli, Ha il baccello, Legume secco o fresco, Legume da mangiare, Legume commestibile, Pianta leguminosa, Seme del baccello, Seme di leguminosa, Fa parte dei legumi, Appartiene ai legumi, Famiglia dei legumi]

familiar:
  - fagiolo
  - pisello
  - lenticchia
  - cece
  - fava
  - fagiolino
  - soia: {aliases: [soja]}
  - lupino
  - arachide: {aliases: [nocciolina, nocciolina americana, spagnoletta, bagigio]}
  - borlotto: {aliases: [fagiolo borlotto]}
  - cannellino: {aliases: [fagiolo cannellino]}
  - cicerchia
  - pisellino
  - taccola: {aliases: [mangiatutto, pisello mangiatutto]}
  - edamame
  - azuki: {aliases: [fagiolo azuki, adzuki]}

entries:
  - fagiolo corallo: {aliases: [corallo]}
  # Beans
  - fagiolo di Spagna: {aliases: [bianco di Spagna]}
  - fagiolo dall'occhio: {aliases: [fagiolo con l'occhio]}
  - fagiolo di Lima
  - fagiolo di Lamon: {aliases: [lamon]}
  - fagiolo mungo: {aliases: [mungo, mung]}
  - zolfino: {aliases: [fagiolo zolfino]}
  - toscanello
  - fagiolo corona
  - fagiolo messicano
  - fagiolo pinto
  - fagiolo del purgatorio
  - fagiolina del Trasimeno: {aliases: [fagiolina]}
  - fagiolone
  - flageolet
  - vigna cinese
  - fagiolo di soia
  # Pods, peas and others
  - cornetti
  - tegolina
  - piattone
  - baccello
  - roveja: {aliases: [roveglia]}
  - veccia
  - carruba
  - favetta
  - favino
  - lenticchia di Castelluccio
  - cece nero
  # Beans
  - fagiolo rosso
  - fagiolo nero
  - fagiolo bianco
  - fagiolo verde
  - fagiolo occhio nero: {aliases: [occhio nero]}
  - fagiolo di Sorana
  - fagiolo di Controne
  - fagiolo di Sarconi
  - fagiolo di Pigna
  - fagiolo di Saluggia: {aliases: [saluggia]}
  - fagiolo di Cuneo
  - fagiolo tondino: {aliases: [tondino]}
  - fagiolo giallet
  - fagiolo verdolino: {aliases: [verdolino]}
  - fagiolo coco
  - fagiolo badda  # ok: spelling
  - fagiolo cosaruciaru
  - fagiolo tabacchino
  - fagiolo del Papa
  - fagiolo stregone
  - fagiolo diavolo
  - fagiolo rampicante
  - fagiolo alato
  - fagiolo tepary
  - fagiolo serpente
  - fagiolo asparago
  - bianchi di Spagna
  - spagnolet
  - lablab
  - fagiuolo
  - meraviglia di Venezia
  - cornetto
  # Lentils, peas and others
  - lenticchia rossa
  - lenticchia verde
  - lenticchia nera
  - lenticchia beluga
  - lenticchia di Altamura
  - lenticchia di Colfiorito
  - lenticchia di Ustica
  - lenticchia di Onano
  - lenticchia decorticata
  - pisello nano
  - pisello spezzato
  - pisello d'Angola
  - pisello proteico
  - bisi
  - cicerchiola
  - cecio
  - cece di Cicerale
  - fava di Carpino
  - fava cottoia
  - soia gialla
  - soia verde
  - soia nera
  - soia rossa
  - latiro
  - leguminosa
  - fabacea
  - papilionacea
  - civaia
  # Beans
  - fagiolo spagnolo

hidden:
  - bambara
  - caiano
  - dolico
  - ervo
  - ganxet
  - giallet
  - jack bean: {aliases: [canavalia]}
  - judión
  - kidney
  - kabuli
  - lero
  - moco
  - niébé
  - orobo
  - urad
  - lente
  - messicano
  - spagnolo
  - stringa
  - rubiglio: {aliases: [rubiglia]}
  - gialet

disputed:
  - tamarindo
  - fieno greco
  - erba medica
  - germogli di soia
  - guar
  - dal
  - carrubo
  - Dahl

unlikely:
  - trifoglio
  - liquirizia
  - lupinella
  - indaco
  - sulla
  - vigna
  - glicine
  - robinia
  - acacia
  - mimosa
  - ginestra
  - jicama
  - pisello odoroso
  - germogli
  - germoglio
  - loto

wrong:
  - mais
  - riso
  - grano
  - farro
  - orzo
  - avena
  - quinoa
  - patata
  - carota
  - zucchina
  - pomodoro
  - cipolla
  - lattuga
  - spinaci
  - asparago
  - broccolo
  - noce
  - mandorla
  - nocciola
  - castagna
  - pistacchio
  - oliva
  - fava di cacao
  - tofu
  - hummus
