format: 1
clue: È una razza di gatti
coverage: common
theme: animali
difficulty: hard
source: model-written
nouns: [gatto, razza]
tails: [colour, size, creature]
disjoint: [razza-di-cani, uccello, pesce, insetto, rettile]
disjoint_themes: [piante, cibo, oggetti]

familiar:
  - persiano
  - siamese
  - certosino
  - soriano
  - maine coon
  - sphynx: {aliases: [sfinge]}
  - europeo: {aliases: [comune europeo]}
  - norvegese: {aliases: [norvegese delle foreste, gatto delle foreste norvegesi]}
  - bengala: {aliases: [bengal, gatto del Bengala]}
  - ragdoll
  - siberiano
  - british shorthair: {aliases: [british]}
  - angora: {aliases: [angora turco, gatto d'Angora]}
  - abissino
  - birmano: {aliases: [sacro di Birmania]}
  - blu di Russia
  - scottish fold: {aliases: [scottish]}
  - egiziano
  - devon rex
  - exotic shorthair: {aliases: [exotic, esotico]}
  - orientale
  - manx: {aliases: [gatto dell'isola di Man, gatto di Man]}
  - turco van: {aliases: [van]}
  - himalayano

entries:
  # Shorthaired breeds
  - american shorthair: {aliases: [americano a pelo corto]}
  - american wirehair
  - american curl
  - american bobtail
  - australian mist
  - bombay
  - burmese
  - burmilla
  - chartreux
  - ceylon
  - cornish rex
  - german rex
  - selkirk rex
  - ural rex
  - rex
  - mau egiziano: {aliases: [egyptian mau, mau]}
  - mau arabo
  - havana: {aliases: [havana brown]}
  - bobtail giapponese: {aliases: [japanese bobtail]}
  - bobtail
  - kurilian bobtail: {aliases: [bobtail delle Curili]}
  - mekong bobtail
  - khao manee
  - korat
  - lykoi
  - munchkin
  - ocicat
  - oriental shorthair
  - pixie-bob
  - russian blue
  - scottish straight
  - singapura
  - snowshoe
  - sokoke
  - thai
  - tonchinese: {aliases: [tonkinese]}
  - toyger
  - savannah
  - chausie
  - serengeti
  - seychellois
  - celtic shorthair
  - european shorthair
  - brazilian shorthair
  - california spangled
  - dragon li
  - egeo
  - asian
  - bengalese
  - inglese a pelo corto
  - british blue
  # Longhaired breeds
  - balinese
  - giavanese: {aliases: [javanese]}
  - british longhair
  - cymric
  - highland fold
  - highlander
  - laperm
  - nebelung
  - neva masquerade
  - ragamuffin
  - somalo
  - tiffany: {aliases: [chantilly]}
  - york chocolate: {aliases: [york]}
  - persiano chinchilla: {aliases: [chinchilla, cincillà]}
  - colourpoint
  - minuet
  - turkish van
  - turkish angora
  # Hairless breeds
  - gatto nudo
  - canadian sphynx
  - don sphynx: {aliases: [donskoy]}
  - peterbald
  - levkoy ucraino
  - elf
  - kohana

disputed:
  - tigrato
  - meticcio
  - calico
  - tartarugato
  - tabby
  - tricolore
  - gatto selvatico
  - randagio
  - bastardino
  - rosso
  - nero
  - tuxedo
  - caracat
  - ashera
  - gatto senza pelo

wrong:
  - labrador
  - barboncino
  - bassotto
  - chihuahua
  - dalmata
  - carlino
  - pechinese
  - maltese
  - beagle
  - husky
  - leone
  - tigre
  - lince
  - pantera
  - puma
  - ghepardo
  - leopardo
  - micio
  - gattino
  - Garfield
  - Silvestro
  - gatto delle nevi
  - gatto con gli stivali
  - gattopardo
  - pesce gatto
