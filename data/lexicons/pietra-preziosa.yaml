format: 1
clue: È una pietra preziosa
coverage: common
theme: scienza
difficulty: medium
source: model-written
nouns: [pietra, pietra preziosa, gemma]
tails: [colour, size, metal]
disjoint: [metallo, tessuto]
disjoint_themes: [animali, piante, cibo, geografia]

familiar:
  - diamante
  - rubino
  - smeraldo
  - zaffiro
  - ametista
  - topazio
  - perla
  - quarzo
  - giada
  - ambra
  - turchese
  - acquamarina
  - opale
  - brillante
  - lapislazzuli: {aliases: [lapislazzulo, lapis]}
  - agata
  - onice
  - corallo
  - granato
  - zircone
  - occhio di tigre
  - malachite
  - ossidiana
  - cristallo

entries:
  # Transparent gems
  - berillo
  - morganite
  - eliodoro
  - goshenite
  - bixbite
  - corindone
  - padparadscha
  - zaffiro stellato
  - spinello
  - balascio
  - crisoberillo
  - alessandrite
  - tanzanite
  - zoisite
  - tormalina
  - rubellite
  - indicolite
  - paraiba
  - peridoto: {aliases: [olivina, crisolito]}
  - almandino
  - piropo
  - rodolite
  - spessartina
  - tsavorite
  - demantoide
  - grossularia
  - essonite
  - uvarovite
  - carbonchio
  - giacinto
  - kunzite
  - hiddenite
  - spodumene
  - iolite: {aliases: [cordierite]}
  - andalusite
  - cianite
  - apatite
  - diopside
  - sfene: {aliases: [titanite]}
  - benitoite
  - taaffeite
  - painite
  - danburite
  - euclasio
  - moissanite
  - vesuvianite
  - diaspro
  - moldavite
  # Quartzes and chalcedonies
  - quarzo rosa
  - quarzo citrino: {aliases: [citrino]}
  - quarzo fumé: {aliases: [quarzo affumicato]}
  - quarzo rutilato
  - cristallo di rocca: {aliases: [quarzo ialino]}
  - ametrino
  - prasiolite
  - morione
  - avventurina
  - calcedonio
  - corniola
  - sardonica: {aliases: [sardonice]}
  - crisoprasio
  - eliotropio
  - occhio di gatto
  - occhio di falco
  - agata muschiata
  - opale di fuoco
  # Ornamental stones
  - pietra di luna: {aliases: [pietra lunare, adularia]}
  - pietra del sole: {aliases: [eliolite]}
  - labradorite
  - amazzonite
  - giadeite
  - nefrite
  - sodalite
  - lazurite
  - azzurrite
  - crisocolla
  - rodonite
  - rodocrosite
  - fluorite
  - ematite
  - giaietto
  - larimar
  - charoite
  - sugilite
  - howlite
  - unakite
  - prehnite
  - variscite
  - angelite
  - celestina
  - lepidolite
  - dioptasio
  - ammolite
  - marcasite
  - serpentino

disputed:
  - Swarovski
  - strass
  - zirconia
  - madreperla
  - pirite
  - alabastro
  - selenite
  - avorio
  - cammeo
  - solitario
  - pepita
  - magnetite
  - calcite
  - aragonite
  - shungite
  - geode
  - kryptonite

wrong:
  - oro
  - argento
  - platino
  - bronzo
  - rame
  - ferro
  - marmo
  - granito
  - sasso
  - ghiaia
  - tufo
  - pomice
  - ardesia
  - gesso
  - carbone
  - vetro
  - mattone
  - anello
  - collana
  - gioiello
  - orecchino
  - carato
  - pietra filosofale
  - pietra miliare
  - Costa Smeralda
