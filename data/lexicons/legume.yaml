format: 3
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
  - soia
  - lupino
  - arachide
  - borlotto
  - cannellino
  - cicerchia
  - pisellino
  - taccola
  - edamame
  - azuki

entries:
  - fagiolo corallo
  # Beans
  - fagiolo di Spagna
  - fagiolo dall'occhio
  - fagiolo di Lima
  - fagiolo di Lamon
  - fagiolo mungo
  - zolfino
  - toscanello
  - fagiolo corona
  - fagiolo messicano
  - fagiolo pinto
  - fagiolo del purgatorio
  - fagiolina del Trasimeno
  - fagiolone
  - flageolet
  - vigna cinese
  - fagiolo di soia
  # Pods, peas and others
  - cornetti
  - tegolina
  - piattone
  - baccello
  - roveja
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
  - fagiolo occhio nero
  - fagiolo di Sorana
  - fagiolo di Controne
  - fagiolo di Sarconi
  - fagiolo di Pigna
  - fagiolo di Saluggia
  - fagiolo di Cuneo
  - fagiolo tondino
  - fagiolo giallet
  - fagiolo verdolino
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
  - jack bean
  - judión
  - kidney
  - kabuli
  - lero
  - moco
  - niébé
  - orobo
  - urad
  - lente
  - stringa
  - rubiglio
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
  - messicano
  - spagnolo

wrong:
  - mais
  - riso: {kind: cereale}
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
