format: 2
clue: È una razza di gatti
coverage: common
theme: animali
difficulty: hard
source: model-written
nouns: [gatto, razza]
tails: [colour, size, creature, free, place, owner]
settled: [animali, astratti, attivita, celebrita, cibi, geografia, luoghi, marchi, materiali, mezzi, natura, nomi, oggetti, parole, persone, piante]
wordings: [Razza felina, Razza di gatto, Razza di gattino, Razza di micio, È un gatto, Tipo di gatto, È un micio, Gatto con il pedigree, Gatto di pura razza]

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
  - manx: {aliases: [gatto dell'isola di Man, gatto di Man, Isola di Man]}
  - turco van: {aliases: [van]}
  - himalayano

entries:
  - tigrato europeo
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
  - mau egiziano: {aliases: [egyptian mau]}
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
  - york chocolate
  - persiano chinchilla: {aliases: [chinchilla, cincillà]}
  - colourpoint
  - minuet  # ok: spelling
  - turkish van
  - turkish angora
  # Hairless breeds
  - gatto nudo
  - canadian sphynx
  - don sphynx: {aliases: [donskoy]}
  - peterbald
  - levkoy ucraino
  # Breeds under their usual Italian and English names
  - van turco: {aliases: [gatto di Van]}
  - skogkatt
  - gatto sacro di Birmania
  - birman
  - siberian
  - siamese thai
  - siamese orientale
  - orientale a pelo corto
  - orientale a pelo lungo: {aliases: [oriental longhair]}
  - europeo a pelo corto
  - europeo comune
  - esotico a pelo corto
  - exotic longhair
  - britannico: {aliases: [britannico a pelo corto]}
  - british fold
  - highland straight
  - scozzese
  - blu russo
  - russian white
  - egizio: {aliases: [mau egizio]}
  - abyssinian
  - burmese americano
  - burmese europeo
  - bobtail americano
  - bobtail dei Curili
  - karelian bobtail
  - kurilian
  - curl americano
  - tiffanie
  - foreign white
  - rex della Cornovaglia
  - rex del Devon
  - rex tedesco
  - bohemian rex
  - oregon rex
  - selkirk
  - sphynx canadese
  - sfinge canadese
  - minskin
  - skookum
  - ojos azules
  - cheetoh
  - suphalak
  - raas
  - anatoli
  - gatto di Cipro
  - gatto di Ceylon
  - toybob
  - persiano himalayano
  - persiano colourpoint
  - persiano tradizionale
  - cashmere
  - sam sawet

hidden:
  - elf
  - fold
  - foreste norvegesi: {aliases: [gatto delle foreste, norwegian forest cat, norvegese della foresta]}
  - foldex
  - dwelf
  - devon
  - cornish
  - rex
  - mau
  - asian
  - aphrodite
  - kohana
  - kinkalow
  - kanaani
  - lambkin
  - levkoy
  - ural rex
  - york
  - persian
  - napoleon
  - ukrainian levkoy

disputed:
  - tigrato
  - meticcio
  - calico
  - tartarugato
  - tabby
  - gatto selvatico
  - tuxedo
  - caracat
  - ashera
  - gatto senza pelo
  - comune
  - turco
  - russo

unlikely:
  - tricolore
  - randagio
  - bastardino
  - rosso
  - nero
  - bambino
  - gatto domestico
  - americano
  - inglese
  - grigio
  - bianco
  - arancione
  - pezzato
  - maltese
  - gatto nero
  - gatto rosso

wrong:
  - labrador
  - barboncino
  - bassotto
  - chihuahua
  - dalmata
  - carlino
  - pechinese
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
