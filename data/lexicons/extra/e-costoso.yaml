format: 2
clue: Costa molto
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose costose, Cose care, Cose di lusso, Beni di lusso]

familiar:
  - diamante
  - oro
  - Ferrari
  - villa
  - yacht
  - gioiello
  - casa
  - automobile
  - Rolex
  - aereo

entries:
  - jet privato
  - elicottero
  - barca
  - Lamborghini
  - Porsche
  - limousine
  - moto
  - camper
  - castello
  - attico
  - appartamento
  - isola
  - piscina
  - orologio
  - anello
  - collana
  - perla
  - rubino
  - smeraldo
  - zaffiro
  - platino
  - lingotto
  - pelliccia
  - cashmere
  - seta
  - abito da sposa
  - borsa firmata
  - profumo
  - caviale
  - tartufo
  - aragosta
  - ostriche
  - champagne
  - zafferano
  - quadro
  - scultura
  - tappeto persiano
  - pianoforte
  - violino
  - cavallo
  - crociera
  - viaggio
  - vacanza
  - suite
  - matrimonio
  - iPhone
  - computer
  - televisore
  - dentista
  - benzina
  - affitto
  - università
  - razzo
