format: 2
clue: È un aggettivo
coverage: partial
theme: parole
difficulty: easy
source: model-written; the word list's adjectives
inflect: gender
nouns: [aggettivo]
includes: [nazionalita]
tails: []
kinds: [aggettivo]
settled: [animali, astratti, attivita, celebrita, cibi, geografia, luoghi, marchi, materiali, mezzi, natura, nomi, oggetti, parolina, persone, piante]
wordings: [Aggettivo qualificativo, Aggettivo italiano, Aggettivo della lingua italiana, Aggettivo in grammatica, Parola che descrive, Parola che qualifica un nome, Parola che descrive un nome, Parola che descrive una qualità, Esprime una qualità, È un attributo]

familiar:
  - bello
  - grande
  - piccolo
  - alto
  - buono
  - veloce
  - lento
  - felice
  - rosso
  - caldo
  - freddo
  - dolce
  - nuovo
  - simpatico
  - triste
  - magro
  - gentile
  - enorme
  - intelligente
  - ottimo
  - pesante
  - utile
  - quadrato
  - zuccherato
  - morbido
  - educato
  - allegro
  - noioso
  - rotondo
  - ultimo

entries:
  - fuxia: {inflect: none}
  - amaranto: {inflect: none}
  - antracite: {inflect: none}
  - magenta: {inflect: none}
  - ciano: {inflect: none}
  - porpora: {inflect: none}
  - bordò: {inflect: none}
  - carminio
  - rock: {inflect: none}
  - gratis: {inflect: none}
  - hi-tech: {inflect: none}
  - fluo: {inflect: none}
  - nerd: {inflect: none}
  - petaloso
  - stiloso
  - ecosostenibile
  - riciclabile
  - resiliente
  - performante
  - multitasking: {inflect: none}
  - unisex: {inflect: none}
  - antiaderente
  - antivirus: {inflect: none}
  - usa e getta: {inflect: none}
  - ventitré: {inflect: none}
  - uno: {inflect: none}
  - sanscrito
  - swahili: {inflect: none}
  - instagrammabile
  - ondivago
  - hawaiano
  - cringe
  - grassottello
  - zigrinato
  - urticante
  - cicciottello
  - bruttarello
  - pienotto
  - furbetto
  - lavoratore
  - cialtrone
  - secchione
  - testone
  - fondatore
  - esule
  - cannibale
  - arancio
  - risparmiatore

hidden:
  - dominicense
  - qatarino
  - vanuatuano
  - zairese
  - jugoslavo
  - omanita
  - kirghiso
  - hindi: {inflect: none}

disputed:
  - corallo
  - salmone
  - panna
  - crema
  - avorio
  - oro
  - argento
  - bronzo
  - rame
  - rubino
  - nocciola
  - pesca
  - prugna
  - lavanda
  - glicine
  - malva
  - pervinca
  - acquamarina
  - cobalto
  - oltremare
  - tortora
  - petrolio
  - cipria
  - pastello
  - cachi
  - navy
  - gold
  - silver
  - rosé
  - bambino
  - campione
  - buffone
  - bullo
  - martire
  - protagonista
  - padrone
  - professionista
  - specialista
  - attivista
  - naturalista
  - lavoratrice
  - conquistatore
  - invasore
  - oppressore
  - portatore
  - donatore
  - fumatore
  - esportatore
  - truffatore
  - kamikaze
  - vip
  - boomer
  - emo
  - geek
  - gamer
  - patriota
  - pezzente
  - poveraccio
  - barbone
  - bifolco
  - canaglia
  - naufrago
  - detenuto
  - imputato
  - offerente
  - immigrante
  - pretendente
  - pioniere
  - modello
  - pilota
  - limite
  - record
  - okay
  - ok
  - sottozero

unlikely:
  - cioccolato
  - caffè
  - menta
  - limone
  - lime
  - fragola
  - ciliegia
  - albicocca
  - ghiaccio
  - cammello
  - genio
  - eroe
  - signore
  - artista
  - imprenditore
  - giocatore
  - cacciatore
  - nuotatore
  - danzatore
  - coordinatore
  - testimone
  - socio
  - compagno
  - cliente
  - erede
  - eremita
  - candidato
  - mittente
  - abitante
  - concittadino
  - guida
  - bomba
  - mito
  - assai
  - abbastanza
  - niente
  - contro
  - percento
  - milione
  - miliardo
  - più
  - ninja
