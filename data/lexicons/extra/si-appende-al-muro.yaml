format: 3
clue: Si appende al muro
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose che si appendono al muro, Cose appese alla parete, Si appende alla parete]
within: [cosa]

familiar:
  - quadro: {kind: arredo}
  - specchio: {kind: arredo}
  - orologio: {kind: apparecchio}
  - calendario: {kind: arredo}
  - poster: {kind: arredo}
  - fotografia: {kind: arredo}
  - mensola: {kind: arredo}
  - lavagna: {kind: arredo}
  - televisore

entries:
  - cornice: {kind: arredo}
  - dipinto: {kind: arredo}
  - ritratto: {kind: arredo}
  - stampa: {kind: arredo}
  - disegno: {kind: altro}
  - manifesto: {kind: altro}
  - locandina
  - cartello: {kind: altro}
  - cartellone: {kind: altro}
  - cartina: {kind: oggetto}
  - mappa: {kind: altro}
  - arazzo: {kind: arredo}
  - crocifisso: {kind: arredo}
  - icona: {kind: arredo}
  - diploma
  - attestato
  - targa: {kind: oggetto}
  - medaglia: {kind: oggetto}
  - trofeo: {kind: oggetto}
  - bandiera: {kind: oggetto}
  - gagliardetto
  - maschera: {kind: altro}
  - piatto: {kind: altro}
  - ghirlanda: {kind: arredo}
  - acchiappasogni
  - bacheca: {kind: arredo}
  - attaccapanni: {kind: arredo}
  - portachiavi
  - portasciugamani
  - pensile: {kind: mobile}
  - scaffale
  - applique
  - lampada: {kind: apparecchio}
  - orologio a cucù
  - termometro: {kind: apparecchio}
  - barometro
  - estintore: {kind: apparecchio}
  - citofono
  - condizionatore
  - caldaia: {kind: altro}
  - bersaglio: {kind: oggetto}
  - canestro: {kind: altro}
  - chitarra: {kind: altro}
  - ferro di cavallo
