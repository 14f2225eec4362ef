format: 2
clue: È un elemento chimico
coverage: complete
theme: scienza
difficulty: hard
source: model-written
nouns: [elemento, elemento chimico]
tails: []
wordings: [Elemento della tavola periodica, Elemento della chimica, Elemento della tavola di Mendeleev, Elemento chimico della tavola periodica, Elemento del sistema periodico, Elemento della tabella periodica, Nella tavola periodica, Fa parte della tavola periodica, Elementi della tavola periodica, Tavola periodica, Ha un simbolo chimico, Ha un numero atomico]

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
  - zolfo
  - magnesio
  - fosforo
  - uranio
  - litio
  - neon
  - fluoro
  - iodio
  - nichel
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
  - argon
  - scandio  # ok: spelling
  - vanadio
  - manganese
  - gallio
  - germanio
  - arsenico
  - selenio
  - bromo
  - kripton
  - rubidio
  - stronzio
  - ittrio
  - zirconio
  - niobio
  - molibdeno
  - tecnezio
  - rutenio
  - rodio
  - palladio
  - cadmio
  - indio
  - antimonio
  - tellurio
  - xeno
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
  - tantalio
  - tungsteno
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
  - protoattinio
  - nettunio
  - americio
  - curio
  - berkelio
  - californio
  - einsteinio
  - fermio
  - mendelevio
  - nobelio
  - laurenzio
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
  - tennesso
  - oganesson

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
