format: 3
clue: È una cosa di lusso
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose di lusso, Beni di lusso, Oggetti di lusso, Articoli di lusso]

familiar:
  - yacht
  - diamante
  - villa
  - Ferrari
  - gioiello
  - Rolex
  - limousine
  - pelliccia
  - caviale
  - champagne
  - oro

entries:
  - jet privato
  - jet: {kind: altro}
  - aereo privato: {kind: altro}
  - elicottero
  - Lamborghini
  - Porsche
  - Maserati
  - Bugatti
  - Bentley
  - Rolls-Royce
  - supercar
  - fuoriserie
  - auto sportiva
  - auto d'epoca
  - castello
  - reggia
  - attico
  - isola privata
  - piscina
  - idromassaggio
  - orologio
  - anello
  - collana
  - collier
  - bracciale
  - diadema
  - perla
  - rubino
  - smeraldo
  - zaffiro
  - brillante
  - platino
  - cashmere
  - seta
  - visone
  - borsa firmata
  - abito firmato
  - alta moda
  - profumo
  - tartufo
  - aragosta
  - ostrica
  - opera d'arte
  - tappeto persiano
  - argenteria
  - crociera
  - suite
  - resort
  - prima classe
  - motoscafo
  - purosangue
  - maggiordomo
