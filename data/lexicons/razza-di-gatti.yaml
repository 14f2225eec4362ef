format: 3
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
  - sphynx
  - europeo
  - norvegese
  - bengala
  - ragdoll
  - siberiano
  - british shorthair
  - angora
  - abissino
  - birmano
  - blu di Russia
  - scottish fold
  - egiziano
  - devon rex
  - exotic shorthair
  - orientale
  - manx
  - turco van
  - himalayano

entries:
  - tigrato europeo
  # Shorthaired breeds
  - american shorthair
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
  - mau egiziano
  - mau arabo
  - havana
  - bobtail giapponese
  - bobtail
  - kurilian bobtail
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
  - tonchinese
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
  - giavanese
  - british longhair
  - cymric
  - highland fold
  - highlander
  - laperm
  - nebelung
  - neva masquerade
  - ragamuffin
  - somalo
  - tiffany
  - york chocolate
  - persiano chinchilla
  - colourpoint
  - minuet  # ok: spelling
  - turkish van
  - turkish angora
  # Hairless breeds
  - gatto nudo
  - canadian sphynx
  - don sphynx
  - peterbald
  - levkoy ucraino
  # Breeds under their usual Italian and English names
  - van turco
  - skogkatt
  - gatto sacro di Birmania
  - birman
  - siberian
  - siamese thai
  - siamese orientale
  - orientale a pelo corto
  - orientale a pelo lungo
  - europeo a pelo corto
  - europeo comune
  - esotico a pelo corto
  - exotic longhair
  - britannico
  - british fold
  - highland straight
  - scozzese
  - blu russo
  - russian white
  - egizio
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
  - foreste norvegesi
  - foldex
  - dwelf
  - devon
  - cornish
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
  - turco: {kind: popolo}
  - russo: {kind: popolo}

unlikely:
  - tricolore
  - randagio
  - bastardino
  - rosso: {kind: colore}
  - nero: {kind: colore}
  - bambino
  - gatto domestico
  - americano: {kind: popolo}
  - inglese
  - grigio
  - bianco: {kind: colore}
  - arancione
  - pezzato
  - maltese
  - gatto nero
  - gatto rosso
  - rex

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
