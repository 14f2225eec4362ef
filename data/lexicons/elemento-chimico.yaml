format: 2
clue: È un elemento chimico
coverage: complete
theme: scienza
difficulty: hard
source: model-written
nouns: [elemento, elemento chimico]
tails: []
wordings: [È un elemento, Elemento della tavola periodica, Elemento della chimica, Elemento della tavola di Mendeleev, Elemento chimico della tavola periodica, Elemento del sistema periodico, Elemento della tabella periodica, Nella tavola periodica, Fa parte della tavola periodica, Elementi della tavola periodica, Tavola periodica, Ha un simbolo chimico, Ha un numero atomico]

familiar:
  - ossigeno
  - idrogeno
  - carbonio
  - ferro
  - oro
  - argento
  - azoto
  - elio
  - rame
  - calcio
  - sodio
  - potassio
  - alluminio
  - zinco
  - piombo
  - mercurio
  - cloro
  - zolfo: {aliases: [solfo]}
  - magnesio
  - fosforo
  - uranio
  - litio
  - neon: {aliases: [neo]}
  - fluoro
  - iodio: {aliases: [jodio]}
  - nichel: {aliases: [nickel, nichelio]}
  - platino
  - titanio
  - stagno
  - silicio
  - bario
  - boro
  - cromo
  - cobalto
  - plutonio
  - radio

entries:
  # Periods 2 to 5
  - berillio
  - argon: {aliases: [argo]}
  - scandio  # ok: spelling
  - vanadio
  - manganese
  - gallio
  - germanio
  - arsenico
  - selenio
  - bromo
  - kripton: {aliases: [cripto, cripton, krypton, kripto]}
  - rubidio
  - stronzio
  - ittrio
  - zirconio
  - niobio: {aliases: [columbio]}
  - molibdeno
  - tecnezio: {aliases: [tecneto]}
  - rutenio
  - rodio
  - palladio
  - cadmio
  - indio
  - antimonio
  - tellurio
  - xeno: {aliases: [xenon]}
  # Period 6
  - cesio
  - lantanio
  - cerio
  - praseodimio
  - neodimio
  - promezio
  - samario
  - europio
  - gadolinio
  - terbio
  - disprosio
  - olmio
  - erbio
  - tulio
  - itterbio
  - lutezio
  - afnio
  - tantalio: {aliases: [tantalo]}
  - tungsteno: {aliases: [wolframio, volframio]}
  - renio
  - osmio
  - iridio
  - tallio
  - bismuto
  - polonio
  - astato
  - radon
  # Period 7
  - francio
  - attinio
  - torio
  - protoattinio: {aliases: [protattinio]}
  - nettunio
  - americio
  - curio: {inflect: none}
  - berkelio: {aliases: [berchelio]}
  - californio
  - einsteinio
  - fermio
  - mendelevio
  - nobelio
  - laurenzio: {aliases: [lawrencio, laurencio]}
  - rutherfordio
  - dubnio
  - seaborgio
  - bohrio
  - hassio
  - meitnerio
  - darmstadtio
  - roentgenio
  - copernicio
  - nihonio
  - flerovio
  - moscovio
  - livermorio
  - tennesso: {aliases: [tennessinio, tennessio]}
  - oganesson: {aliases: [oganessio]}

hidden:
  - rado
  - prometeo

disputed:
  - deuterio
  - trizio
  - nitrogeno
  - idrargirio
  - ununtrio
  - ununquadio
  - ununpentio
  - ununhexio
  - ununseptio
  - ununoctio
  - ununbio
  - unununio
  - ununnilio

unlikely:
  - kurciatovio
  - emanio
  - niton
  - glucinio
  - cassiopeio
  - hahnio

wrong:
  - acqua
  - aria
  - fuoco
  - terra
  - sale
  - acciaio
  - bronzo
  - ottone
  - ghisa
  - ozono
  - metano
  - ammoniaca
  - anidride carbonica
  - carbone
  - diamante
  - grafite
  - quarzo
  - petrolio
  - zucchero
  - bicarbonato
  - cloruro di sodio
  - ossido di ferro
  - acido solforico
  - ammonio
  - cianuro
  - amianto
  - silicone
  - kryptonite
  - atomo
  - molecola
  - elettrone
  - gas
