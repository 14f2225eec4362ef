format: 3
clue: È uno sport acquatico
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Sport d'acqua, Discipline acquatiche]
within: [sport]

familiar:
  - nuoto
  - pallanuoto
  - tuffi
  - surf
  - vela
  - canottaggio
  - canoa
  - windsurf
  - nuoto sincronizzato
  - sci nautico

entries:
  - kayak
  - kitesurf: {kind: sport}
  - rafting
  - immersione
  - subacquea: {kind: sport}
  - apnea
  - snorkeling
  - acquagym
  - hydrobike
  - wakeboard
  - SUP: {kind: sport}
  - bodyboard
  - motonautica
  - moto d'acqua
  - canyoning
  - nuoto pinnato
  - nuoto di fondo
  - nuoto per salvamento
  - canoa polo
  - dragon boat
  - pesca subacquea
  - hockey subacqueo
  - flyboard
  - wing foil
  - voga
  - hydrospeed
  - skimboard
  - regata

disputed:
  - pesca
  - triathlon
  - parasailing
  - pedalò
  - stile libero
  - rana
  - dorso
  - delfino: {kind: sport}

wrong:
  - calcio
  - tennis
